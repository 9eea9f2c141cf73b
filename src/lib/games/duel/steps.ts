import type { Seat } from '../game';
import { changeSides, changeStance, damage, destroy, draw, hasRoom, lift, returnToHand } from './actions';
import { bury, station } from './actions';
import { fieldPlace, findMonster, locate, pieceAt, searchDeck, select, statOf } from './board';
import type { Step, Subject } from './card';
import type { Witness } from './events';
import { HAND, NONE, placeAt, seatAt, type Place } from './moves';
import { newMonster, ownerOf, type DuelState, type ChainLink, type Piece } from './state';

export function handPlaces(state: DuelState, seat: Seat): Place[] {
  return state.sides[seat].hand.map((_, slot) => placeAt(seat, HAND, slot));
}

/** What the player may pick from as a step resolves. Empty for a step that needs no pick, or has none to offer. */
export function picksFor(state: DuelState, seat: Seat, step: Step): Place[] {
  if (step.do === 'discard') return handPlaces(state, seat);
  if (step.do === 'search' || (step.do === 'recruit' && hasRoom(state, seat)))
    return searchDeck(state, seat, step.find);
  return [];
}

/** Whether a step would do anything now. A card whose first step would not cannot be activated. */
export function canBegin(state: DuelState, seat: Seat, source: Piece, step: Step): boolean {
  if (step.do === 'draw') return state.sides[seat].deck.length >= step.count;
  if (step.do === 'search' || step.do === 'recruit') return picksFor(state, seat, step).length > 0;
  if (step.do === 'revive' || step.do === 'borrow') return hasRoom(state, seat);
  return !('on' in step) || typeof step.on === 'string' || select(state, seat, step.on, source).length > 0;
}

function bringIn(state: DuelState, seat: Seat, from: Place, witness: Witness | null): void {
  const place = station(state, seat, newMonster(lift(state, from, witness), 'attack'));
  witness?.glimpse('arrive', place);
}

export function performPick(state: DuelState, seat: Seat, step: Step, place: Place, witness: Witness | null): void {
  if (step.do === 'discard') return bury(state, place, 'discard', witness);
  if (step.do === 'recruit') return bringIn(state, seat, place, witness);
  witness?.reveal('search', seat, pieceAt(state, place), place);
  state.sides[seat].hand.push(lift(state, place, witness));
}

function subjects(state: DuelState, link: ChainLink, on: Subject): Piece[] {
  if (typeof on !== 'string') return select(state, link.seat, on, link.piece).map((place) => pieceAt(state, place));
  const piece = on === 'target' ? link.target : on === 'summoned' ? state.summoned : (state.attack?.attacker ?? NONE);
  return piece === NONE ? [] : [piece];
}

function performOn(
  state: DuelState,
  step: Extract<Step, { on: Subject }>,
  piece: Piece,
  witness: Witness | null,
): void {
  const place = locate(state, piece);
  switch (step.do) {
    case 'destroy':
      return destroy(state, piece, witness);
    case 'toHand':
      return returnToHand(state, piece, witness);
    case 'toAttack':
      return changeStance(state, place, 'attack', witness);
    case 'toFaceDown':
      return changeStance(state, place, 'faceDown', witness);
    case 'banish':
      witness?.reveal('banish', seatAt(place), piece, place);
      state.sides[ownerOf(piece)].banished.push(lift(state, place, witness));
      return;
    case 'boost': {
      const monster = findMonster(state, piece);
      if (!monster || monster.stance === 'faceDown') return;
      monster.boost += step.atk;
      witness?.glimpse('boost', place, step.atk);
    }
  }
}

function reflect(state: DuelState, witness: Witness | null): void {
  const attacker = findMonster(state, state.attack?.attacker ?? NONE);
  if (!attacker) return;
  state.attack = null;
  witness?.glimpse('calledOff', fieldPlace(state, attacker.piece));
  damage(state, state.active, statOf(state, attacker, 'atk'), witness);
}

/** Resolves a step of the top link that needs no pick. */
export function perform(state: DuelState, link: ChainLink, step: Step, witness: Witness | null): void {
  const { seat, target } = link;
  if ('on' in step) {
    for (const piece of subjects(state, link, step.on)) performOn(state, step, piece, witness);
    return;
  }
  switch (step.do) {
    case 'draw':
      for (let drawn = 0; drawn < step.count && !state.result; drawn++) draw(state, seat, witness);
      return;
    case 'burn':
      damage(state, 1 - seat, step.amount, witness);
      return damage(state, seat, step.both ? step.amount : 0, witness);
    case 'heal':
      state.sides[seat].life += step.amount;
      return witness?.note('heal', seat, step.amount);
    case 'revive':
      if (target === NONE || !hasRoom(state, seat) || findMonster(state, target)) return;
      bringIn(state, seat, locate(state, target), witness);
      link.target = target;
      return;
    case 'borrow': {
      const place = fieldPlace(state, target);
      if (place !== NONE && seatAt(place) !== seat && hasRoom(state, seat)) changeSides(state, place, witness);
      return;
    }
    case 'counter':
      if (state.chain.length > 1) state.chain[state.chain.length - 2].countered = true;
      return;
    case 'reflect':
      return reflect(state, witness);
    case 'guard':
      state.sides[seat].guarded = true;
      return witness?.note('guard', seat);
  }
}
