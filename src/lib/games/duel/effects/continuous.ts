import type { Seat } from '../../game';
import { NONE } from '../moves';
import { cardOf, monsterCardOf, type DuelState, type Monster, type Piece } from '../state';
import type { Continuous, Keyword } from './effect';
import { isSelected, matches } from './select';

// What face-up cards give is worked out whenever it is asked for, and never written into a monster.

type Gift = 'atk' | 'def' | Keyword;
type Reach = Extract<Continuous, { to: unknown }>['to'];

function reaches(state: DuelState, seat: Seat, source: Piece, host: Piece, to: Reach, monster: Monster): boolean {
  if (typeof to === 'string') return monster.piece === (to === 'self' ? source : host);
  const isOnSide = to.side === 'any' || state.sides[seat].monsters.includes(monster) === (to.side === 'own');
  return isOnSide && isSelected(state, monster, to, source);
}

function givenBy(state: DuelState, seat: Seat, source: Piece, host: Piece, monster: Monster, gift: Gift): number {
  let total = 0;
  for (const effect of cardOf(state, source).effects) {
    if (effect.type !== 'continuous') continue;
    if (effect.gives === gift) total += Number(reaches(state, seat, source, host, effect.to, monster));
    else if (effect.gives === 'bonus' && (gift === 'atk' || gift === 'def') && effect[gift] !== 0) {
      if (!reaches(state, seat, source, host, effect.to, monster)) continue;
      total += effect[gift] * (effect.per ? matches(state, seat, effect.per, source).length : 1);
    }
  }
  return total;
}

function given(state: DuelState, monster: Monster, gift: Gift): number {
  let total = 0;
  for (let seat = 0; seat < 2; seat++) {
    const { monsters, spells } = state.sides[seat];
    for (const giver of monsters) {
      if (giver && giver.stance !== 'faceDown') total += givenBy(state, seat, giver.piece, NONE, monster, gift);
    }
    for (const giver of spells) {
      if (giver?.stage === 'active') total += givenBy(state, seat, giver.piece, giver.host, monster, gift);
    }
  }
  return total;
}

/** ATK or DEF with every bonus in force. A face-down monster has none. */
export function statOf(state: DuelState, monster: Monster, stat: 'atk' | 'def'): number {
  const printed = monsterCardOf(state, monster)[stat];
  if (monster.stance === 'faceDown') return printed;
  return Math.max(0, printed + (stat === 'atk' ? monster.boost : 0) + given(state, monster, stat));
}

export function hasKeyword(state: DuelState, monster: Monster, keyword: Keyword): boolean {
  return monster.stance !== 'faceDown' && given(state, monster, keyword) > 0;
}

function givesTruce(state: DuelState, piece: Piece): boolean {
  return cardOf(state, piece).effects.some((effect) => effect.type === 'continuous' && effect.gives === 'truce');
}

/** Whether a card of the opponent's keeps this seat from attacking. */
export function isUnderTruce(state: DuelState, seat: Seat): boolean {
  const { monsters, spells } = state.sides[1 - seat];
  return (
    spells.some((spell) => spell?.stage === 'active' && givesTruce(state, spell.piece)) ||
    monsters.some((monster) => monster && monster.stance !== 'faceDown' && givesTruce(state, monster.piece))
  );
}
