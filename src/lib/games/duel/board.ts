import type { Seat, Viewer } from '../game';
import { fits } from './card';
import { statOf } from './effects/continuous';
import { matches } from './effects/select';
import type { Filter, Selector } from './effects/selector';
import { BANISHED, DECK, EXTRA, GRAVE, HAND, MONSTERS, NONE, SPELLS, placeAt, seatAt, slotAt, zoneAt } from './moves';
import type { Place } from './moves';
import { cardOf, isSet, ownerOf } from './state';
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
    case EXTRA:
      return side.extra[slot] ?? NONE;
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
  const { hand, grave, banished, extra, deck } = state.sides[owner];
  if (hand.includes(piece)) return placeAt(owner, HAND, hand.indexOf(piece));
  if (grave.includes(piece)) return placeAt(owner, GRAVE, grave.indexOf(piece));
  if (banished.includes(piece)) return placeAt(owner, BANISHED, banished.indexOf(piece));
  if (extra.includes(piece)) return placeAt(owner, EXTRA, extra.indexOf(piece));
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

export function handPlaces(state: DuelState, seat: Seat): Place[] {
  return state.sides[seat].hand.map((_, slot) => placeAt(seat, HAND, slot));
}

/** The places that fit a selector, read from the side of `seat`, whose card `source` asks. */
export function select(state: DuelState, seat: Seat, selector: Selector, source: Piece): Place[] {
  const found = matches(state, seat, selector, source);
  if (!selector.weakest) return found;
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
