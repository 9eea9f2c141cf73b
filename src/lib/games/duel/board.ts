import type { Seat, Viewer } from '../game';
import { fits, type Filter, type Selector } from './card';
import { BANISHED, DECK, GRAVE, HAND, MONSTERS, NONE, SPELLS, placeAt, seatAt, slotAt, zoneAt } from './moves';
import type { Place } from './moves';
import { cardOf, isSet, monsterCardOf, ownerOf, spellCardOf } from './state';
import type { DuelState, Monster, Piece } from './state';

/** A deck as its owner knows it: by card id, so that a slot tells nothing of the order. */
export function sortedDeck(state: DuelState, seat: Seat): Piece[] {
  return state.sides[seat].deck.slice().sort((one, other) => {
    const oneId = cardOf(state, one).id;
    const otherId = cardOf(state, other).id;
    return oneId < otherId ? -1 : oneId > otherId ? 1 : one - other;
  });
}

export function pieceAt(state: DuelState, place: Place): Piece {
  const side = state.sides[seatAt(place)];
  const slot = slotAt(place);
  switch (zoneAt(place)) {
    case HAND:
      return side.hand[slot] ?? NONE;
    case MONSTERS:
      return side.monsters[slot]?.piece ?? NONE;
    case SPELLS:
      return side.spells[slot]?.piece ?? NONE;
    case GRAVE:
      return side.grave[slot] ?? NONE;
    case DECK:
      return sortedDeck(state, seatAt(place))[slot] ?? NONE;
    case BANISHED:
      return side.banished[slot] ?? NONE;
    default:
      return NONE;
  }
}

export function fieldPlace(state: DuelState, piece: Piece): Place {
  for (let seat = 0; seat < 2; seat++) {
    const { monsters, spells } = state.sides[seat];
    for (let slot = 0; slot < monsters.length; slot++) {
      if (monsters[slot]?.piece === piece) return placeAt(seat, MONSTERS, slot);
    }
    for (let slot = 0; slot < spells.length; slot++) {
      if (spells[slot]?.piece === piece) return placeAt(seat, SPELLS, slot);
    }
  }
  return NONE;
}

export function locate(state: DuelState, piece: Piece): Place {
  if (piece === NONE) return NONE;
  const onField = fieldPlace(state, piece);
  if (onField !== NONE) return onField;
  const owner = ownerOf(piece);
  const { hand, grave, banished, deck } = state.sides[owner];
  if (hand.includes(piece)) return placeAt(owner, HAND, hand.indexOf(piece));
  if (grave.includes(piece)) return placeAt(owner, GRAVE, grave.indexOf(piece));
  if (banished.includes(piece)) return placeAt(owner, BANISHED, banished.indexOf(piece));
  return deck.includes(piece) ? placeAt(owner, DECK, sortedDeck(state, owner).indexOf(piece)) : NONE;
}

export function monsterAt(state: DuelState, place: Place): Monster | null {
  return zoneAt(place) === MONSTERS ? (state.sides[seatAt(place)].monsters[slotAt(place)] ?? null) : null;
}

export function findMonster(state: DuelState, piece: Piece): Monster | null {
  return monsterAt(state, fieldPlace(state, piece));
}

export function countMonsters(state: DuelState, seat: Seat): number {
  let count = 0;
  for (const monster of state.sides[seat].monsters) if (monster) count++;
  return count;
}

export function canSee(state: DuelState, viewer: Viewer, place: Place): boolean {
  const zone = zoneAt(place);
  if (viewer === seatAt(place) || zone === GRAVE || zone === BANISHED) return true;
  if (zone === MONSTERS) return !!monsterAt(state, place)?.known;
  const spell = zone === SPELLS ? state.sides[seatAt(place)].spells[slotAt(place)] : null;
  return !!spell && !isSet(spell);
}

/** ATK or DEF with every bonus in force. A face-down monster has none. */
export function statOf(state: DuelState, monster: Monster, stat: 'atk' | 'def'): number {
  const card = monsterCardOf(state, monster);
  if (monster.stance === 'faceDown') return card[stat];
  let total = card[stat] + (stat === 'atk' ? monster.boost : 0);
  for (const side of state.sides) {
    for (const spell of side.spells) {
      if (spell?.stage !== 'active') continue;
      const { aura } = spellCardOf(state, spell);
      if (aura?.gives !== 'bonus') continue;
      if (spell.host === NONE ? !aura.kind || aura.kind === card.kind : spell.host === monster.piece)
        total += aura[stat];
    }
  }
  return Math.max(0, total);
}

/** Whether a card of the opponent's keeps this seat from attacking. */
export function isUnderTruce(state: DuelState, seat: Seat): boolean {
  return state.sides[1 - seat].spells.some(
    (spell) => spell?.stage === 'active' && spellCardOf(state, spell).aura?.gives === 'truce',
  );
}

function standsAs({ stance }: Monster, wanted: Selector['stance']): boolean {
  if (wanted === 'faceUp') return stance !== 'faceDown';
  if (wanted === 'defence') return stance !== 'attack';
  return !wanted || stance === wanted;
}

/** The places that fit a selector, read from `seat`'s side. A spell or trap never selects itself, `source`. */
export function select(state: DuelState, seat: Seat, selector: Selector, source: Piece): Place[] {
  const { zone, side, stance, weakest, type, kind, maxAtk, minLevel } = selector;
  const asksNothing = !weakest && !type && !kind && maxAtk === undefined && !minLevel;
  const found: Place[] = [];
  const consider = (place: Place, piece: Piece, faceUp: boolean): void => {
    if (faceUp ? fits(cardOf(state, piece), selector) : asksNothing) found.push(place);
  };
  for (const holder of side === 'any' ? [seat, 1 - seat] : [side === 'own' ? seat : 1 - seat]) {
    const { monsters, spells, grave } = state.sides[holder];
    if (zone === 'grave') grave.forEach((piece, slot) => consider(placeAt(holder, GRAVE, slot), piece, true));
    else if (zone === 'spells') {
      spells.forEach((spell, slot) => {
        if (spell && spell.piece !== source) consider(placeAt(holder, SPELLS, slot), spell.piece, !isSet(spell));
      });
    } else {
      monsters.forEach((monster, slot) => {
        if (!monster || !standsAs(monster, stance)) return;
        consider(placeAt(holder, MONSTERS, slot), monster.piece, monster.stance !== 'faceDown');
      });
    }
  }
  if (!weakest) return found;
  const strengths = found.map((place) => monsterAt(state, place)).map((one) => (one ? statOf(state, one, 'atk') : 0));
  return found.filter((_, index) => strengths[index] === Math.min(...strengths));
}

/** One place for each different card in the deck that fits. */
export function searchDeck(state: DuelState, seat: Seat, filter: Filter): Place[] {
  const cards = sortedDeck(state, seat).map((piece) => cardOf(state, piece));
  return cards.flatMap((card, slot) =>
    fits(card, filter) && card.id !== cards[slot - 1]?.id ? [placeAt(seat, DECK, slot)] : [],
  );
}
