import type { Seat } from '../../game';
import { asksNothing, fits } from '../card';
import { GRAVE, MONSTERS, SPELLS, placeAt, type Place } from '../moves';
import { cardOf, isSet, type DuelState, type Monster, type Piece } from '../state';
import type { Selector } from './selector';

function standsAs({ stance }: Monster, wanted: Selector['stance']): boolean {
  if (wanted === 'faceUp') return stance !== 'faceDown';
  if (wanted === 'defence') return stance !== 'attack';
  return !wanted || stance === wanted;
}

function isMatch(state: DuelState, piece: Piece, faceUp: boolean, selector: Selector, source: Piece): boolean {
  if (piece === source && (selector.other || selector.zone === 'spells')) return false;
  return faceUp ? fits(cardOf(state, piece), selector) : !selector.weakest && asksNothing(selector);
}

/** Whether a monster fits a selector, on whichever side it stands. */
export function isSelected(state: DuelState, monster: Monster, selector: Selector, source: Piece): boolean {
  return (
    standsAs(monster, selector.stance) && isMatch(state, monster.piece, monster.stance !== 'faceDown', selector, source)
  );
}

/** The places that fit a selector, however strong, read from the side of `seat`, whose card `source` asks. */
export function matches(state: DuelState, seat: Seat, selector: Selector, source: Piece): Place[] {
  const { zone, side } = selector;
  const found: Place[] = [];
  for (const holder of side === 'any' ? [seat, 1 - seat] : [side === 'own' ? seat : 1 - seat]) {
    const { monsters, spells, grave } = state.sides[holder];
    if (zone === 'grave') {
      grave.forEach((piece, slot) => {
        if (isMatch(state, piece, true, selector, source)) found.push(placeAt(holder, GRAVE, slot));
      });
    } else if (zone === 'spells') {
      spells.forEach((spell, slot) => {
        if (spell && isMatch(state, spell.piece, !isSet(spell), selector, source))
          found.push(placeAt(holder, SPELLS, slot));
      });
    } else {
      monsters.forEach((monster, slot) => {
        if (monster && isSelected(state, monster, selector, source)) found.push(placeAt(holder, MONSTERS, slot));
      });
    }
  }
  return found;
}
