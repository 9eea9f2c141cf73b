import { NOBODY, type Seat } from '../game';
import { fieldPlace, findMonster, locate, monsterAt, pieceAt } from './board';
import { isFusion } from './card';
import { hasKeyword } from './effects/continuous';
import { emit, emitArrival } from './effects/triggers';
import type { Witness } from './events';
import { DECK, EXTRA, GRAVE, HAND, MONSTERS, NONE, SPELLS, placeAt, seatAt, slotAt, zoneAt, type Place } from './moves';
import { FIRST_RULINGS, cardOf, newMonster, ownerOf, spellCardOf } from './state';
import type { DuelState, Monster, Piece, Question, Result, Stance } from './state';

export function ask(state: DuelState, seat: Seat, question: Question): void {
  state.toMove = seat;
  state.question = question;
}

export function finish(state: DuelState, winner: Seat | null, by: Result['by']): void {
  state.result = { winner, by };
  ask(state, NOBODY, 'act');
}

export function draw(state: DuelState, seat: Seat, witness: Witness | null): void {
  const { deck, hand } = state.sides[seat];
  const piece = deck.pop();
  if (piece === undefined) {
    witness?.note('deckOut', seat);
    return finish(state, 1 - seat, 'deck');
  }
  hand.push(piece);
  witness?.glimpse('draw', placeAt(seat, HAND, hand.length - 1));
}

export function damage(state: DuelState, seat: Seat, amount: number, witness: Witness | null): void {
  if (amount <= 0) return;
  const side = state.sides[seat];
  side.life = Math.max(0, side.life - amount);
  witness?.note('damage', seat, amount);
  if (side.life === 0) finish(state, state.sides[1 - seat].life === 0 ? null : 1 - seat, 'life');
}

/** Sends what is attached to a monster to the graveyard. */
function detach(state: DuelState, host: Piece, witness: Witness | null): void {
  for (const side of state.sides) {
    for (const spell of side.spells) {
      if (spell?.host !== host) continue;
      spell.host = NONE;
      bury(state, fieldPlace(state, spell.piece), 'expire', witness);
    }
  }
}

function forgetSummon(state: DuelState, piece: Piece): void {
  if (state.summoned === piece) state.summoned = NONE;
  if (state.arrivals.includes(piece)) state.arrivals.splice(state.arrivals.indexOf(piece), 1);
}

/** Takes a card out of its zone. Whatever pointed at it lets go, so a card that comes back is a new one. */
export function lift(state: DuelState, place: Place, witness: Witness | null): Piece {
  const piece = pieceAt(state, place);
  const side = state.sides[seatAt(place)];
  const slot = slotAt(place);
  for (const link of state.chain) {
    if (link.target === piece) link.target = NONE;
    if (link.piece === piece) link.gone = true;
  }
  for (const trigger of state.triggers) if (trigger.piece === piece) trigger.gone = true;
  forgetSummon(state, piece);
  if (state.attack?.attacker === piece) state.attack.attacker = NONE;
  if (state.attack?.target === piece) state.attack.target = NONE;

  const zone = zoneAt(place);
  if (zone === HAND) side.hand.splice(slot, 1);
  else if (zone === GRAVE) side.grave.splice(slot, 1);
  else if (zone === EXTRA) side.extra.splice(slot, 1);
  else if (zone === DECK) side.deck.splice(side.deck.indexOf(piece), 1);
  else if (zone === MONSTERS) {
    side.monsters[slot] = null;
    detach(state, piece, witness);
  } else if (zone === SPELLS) {
    const spell = side.spells[slot];
    side.spells[slot] = null;
    if (spell && spell.host !== NONE && spellCardOf(state, spell).duration === 'linked') {
      destroyByEffect(state, spell.host, witness);
    }
  }
  return piece;
}

export function bury(
  state: DuelState,
  place: Place,
  as: 'destroy' | 'discard' | 'tribute' | 'material' | 'mill' | 'expire' | null,
  witness: Witness | null,
): void {
  if (as) witness?.reveal(as, seatAt(place), pieceAt(state, place), place);
  const piece = lift(state, place, witness);
  state.sides[ownerOf(piece)].grave.push(piece);
  emit(state, 'buried', ownerOf(piece), piece);
}

/** Does nothing to a card that is not on the field. */
export function destroy(state: DuelState, piece: Piece, witness: Witness | null): void {
  const place = fieldPlace(state, piece);
  if (place === NONE) return;
  bury(state, place, 'destroy', witness);
  emit(state, 'destroyed', ownerOf(piece), piece);
}

export function destroyByEffect(state: DuelState, piece: Piece, witness: Witness | null): void {
  const monster = findMonster(state, piece);
  if (monster && hasKeyword(state, monster, 'warded')) witness?.glimpse('endures', fieldPlace(state, piece));
  else destroy(state, piece, witness);
}

/** A fusion monster goes back to the extra deck instead. */
export function returnToHand(state: DuelState, piece: Piece, witness: Witness | null): void {
  const place = locate(state, piece);
  const { hand, extra } = state.sides[ownerOf(piece)];
  const toExtra = isFusion(cardOf(state, piece));
  witness?.glimpse(toExtra ? 'toExtra' : 'toHand', place);
  (toExtra ? extra : hand).push(lift(state, place, witness));
}

export function hasRoom(state: DuelState, seat: Seat): boolean {
  return state.sides[seat].monsters.includes(null);
}

/** Puts a monster in the seat's first free zone, which the caller knows to exist. */
export function station(state: DuelState, seat: Seat, monster: Monster): Place {
  const { monsters } = state.sides[seat];
  const slot = monsters.indexOf(null);
  monsters[slot] = monster;
  return placeAt(seat, MONSTERS, slot);
}

/** A special summon, in attack. One from the hand or a fusion may be answered, and what merely arrives may not. */
export function summonFaceUp(
  state: DuelState,
  seat: Seat,
  piece: Piece,
  as: 'special' | 'fusion' | 'arrive',
  witness: Witness | null,
): void {
  const place = station(state, seat, newMonster(piece, 'attack'));
  witness?.glimpse(as, place);
  if (as !== 'arrive') state.arrivals.push(piece);
  emitArrival(state, seat, piece);
}

/** Who summoned a monster that has just arrived, even if it has been borrowed since. */
export function summonerOf(state: DuelState, piece: Piece): Seat {
  const place = fieldPlace(state, piece);
  return monsterAt(state, place)?.borrowed ? 1 - seatAt(place) : seatAt(place);
}

/** Moves a monster to the other side of the field, with all that is attached to it. */
export function changeSides(state: DuelState, place: Place, witness: Witness | null): void {
  const monster = monsterAt(state, place);
  if (!monster) return;
  state.sides[seatAt(place)].monsters[slotAt(place)] = null;
  monster.borrowed = !monster.borrowed;
  const arrival = station(state, 1 - seatAt(place), monster);
  witness?.glimpse(monster.borrowed ? 'borrow' : 'giveBack', arrival);
}

/** A monster that is turned face down is no longer the summoned monster or the attacker, even if it turns up again. */
function withdraw(state: DuelState, place: Place, witness: Witness | null): void {
  const piece = pieceAt(state, place);
  forgetSummon(state, piece);
  if (state.attack?.attacker !== piece) return;
  state.attack.attacker = NONE;
  witness?.glimpse('calledOff', place);
}

export function changeStance(state: DuelState, place: Place, stance: Stance, witness: Witness | null): void {
  const monster = monsterAt(state, place);
  if (!monster || monster.stance === stance) return;
  const flipped = monster.stance === 'faceDown';
  monster.stance = stance;
  monster.known = true;
  if (stance === 'faceDown') {
    witness?.glimpse('toFaceDown', place);
    monster.boost = 0;
    if (state.rulings > FIRST_RULINGS) withdraw(state, place, witness);
    return detach(state, monster.piece, witness);
  }
  witness?.glimpse(stance === 'attack' ? 'toAttack' : flipped ? 'flip' : 'toDefence', place);
  if (flipped) emit(state, 'flipped', seatAt(place), monster.piece);
}
