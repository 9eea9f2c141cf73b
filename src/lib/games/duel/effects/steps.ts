import type { Seat } from '../../game';
import { bury, changeSides, changeStance, damage, destroyByEffect, draw, hasRoom, lift } from '../actions';
import { returnToHand, summonFaceUp } from '../actions';
import { fieldPlace, findMonster, handPlaces, locate, pieceAt, searchDeck, select } from '../board';
import { fits } from '../card';
import type { Witness } from '../events';
import { GRAVE, NONE, seatAt, zoneAt, type Place } from '../moves';
import { cardOf, ownerOf, type ChainLink, type DuelState, type Piece, type Stance, type Trigger } from '../state';
import { statOf } from './continuous';
import { byVerb, type ByVerb, type Step } from './effect';
import { fusionPicks, pickForFusion } from './fusion';
import type { Selector, Subject } from './selector';

/** What the player picks from as a step resolves, which may be nothing. Null for a step that takes no pick. */
export function picksFor(state: DuelState, seat: Seat, step: Step): Place[] | null {
  if (step.do === 'discard') return handPlaces(state, seat);
  if (step.do === 'fuse') return fusionPicks(state, seat);
  if (!('find' in step)) return null;
  if ((step.do === 'recruit' || step.do === 'call') && !hasRoom(state, seat)) return [];
  if (step.do !== 'call') return searchDeck(state, seat, step.find);
  return handPlaces(state, seat).filter((place) => fits(cardOf(state, pieceAt(state, place)), step.find));
}

function timesOf(state: DuelState, { seat, piece }: Trigger, per: Selector | undefined): number {
  return per ? select(state, seat, per, piece).length : 1;
}

/** Whether a step would do anything now. An effect whose first step would not cannot begin. */
export function canBegin(state: DuelState, source: Trigger, step: Step): boolean {
  const { seat, piece, gone } = source;
  if ('count' in step) return state.sides[seat].deck.length >= step.count;
  if (step.do === 'call' || step.do === 'fuse') return !!picksFor(state, seat, step)?.length;
  if ('find' in step) {
    // This is asked at every move, and listing the picks would sort the deck.
    const hasMatch = state.sides[seat].deck.some((one) => fits(cardOf(state, one), step.find));
    return hasMatch && (step.do !== 'recruit' || hasRoom(state, seat));
  }
  if ('amount' in step) return timesOf(state, source, step.per) > 0;
  if (!('on' in step)) return true;
  if (step.on === 'self' && gone) return false;
  if (step.do === 'revive' || step.do === 'borrow') return hasRoom(state, seat);
  return typeof step.on === 'string' || select(state, seat, step.on, piece).length > 0;
}

/** A step of the top link as it resolves. `picked` is NONE unless the step takes a pick. */
interface Resolving {
  state: DuelState;
  link: ChainLink;
  picked: Place;
  witness: Witness | null;
}

function subjects({ state, link }: Resolving, on: Subject): Piece[] {
  if (typeof on !== 'string') return select(state, link.seat, on, link.piece).map((place) => pieceAt(state, place));
  if (on === 'self') return link.gone ? [] : [link.piece];
  const piece = on === 'target' ? link.target : on === 'summoned' ? state.summoned : (state.attack?.attacker ?? NONE);
  return piece === NONE ? [] : [piece];
}

function turnsTo(stance: Stance): (step: { on: Subject }, now: Resolving) => void {
  return ({ on }, now) => {
    for (const piece of subjects(now, on)) changeStance(now.state, locate(now.state, piece), stance, now.witness);
  };
}

const VERBS: ByVerb<[Resolving], void> = {
  draw({ count }, { state, link, witness }) {
    for (let drawn = 0; drawn < count && !state.result; drawn++) draw(state, link.seat, witness);
  },
  mill({ count }, { state, link, witness }) {
    for (const piece of state.sides[link.seat].deck.slice(-count).reverse()) {
      bury(state, locate(state, piece), 'mill', witness);
    }
  },
  burn({ amount, both, per }, { state, link, witness }) {
    const total = amount * timesOf(state, link, per);
    damage(state, 1 - link.seat, total, witness);
    damage(state, link.seat, both ? total : 0, witness);
  },
  heal({ amount, per }, { state, link, witness }) {
    const total = amount * timesOf(state, link, per);
    state.sides[link.seat].life += total;
    witness?.note('heal', link.seat, total);
  },
  search(_, { state, link, picked, witness }) {
    witness?.reveal('search', link.seat, pieceAt(state, picked), picked);
    state.sides[link.seat].hand.push(lift(state, picked, witness));
  },
  recruit: (_, { state, link, picked, witness }) =>
    summonFaceUp(state, link.seat, lift(state, picked, witness), 'arrive', witness),
  call: (_, { state, link, picked, witness }) =>
    summonFaceUp(state, link.seat, lift(state, picked, witness), 'special', witness),
  entomb: (_, { state, picked, witness }) => bury(state, picked, 'mill', witness),
  discard: (_, { state, picked, witness }) => bury(state, picked, 'discard', witness),
  fuse: (_, { state, link, picked, witness }) => pickForFusion(state, link.seat, picked, witness),
  destroy({ on }, now) {
    for (const piece of subjects(now, on)) destroyByEffect(now.state, piece, now.witness);
  },
  banish({ on }, now) {
    const { state, witness } = now;
    for (const piece of subjects(now, on)) {
      const place = locate(state, piece);
      witness?.reveal('banish', seatAt(place), piece, place);
      state.sides[ownerOf(piece)].banished.push(lift(state, place, witness));
    }
  },
  toHand({ on }, now) {
    for (const piece of subjects(now, on)) returnToHand(now.state, piece, now.witness);
  },
  toAttack: turnsTo('attack'),
  toDefence: turnsTo('defence'),
  toFaceDown: turnsTo('faceDown'),
  boost({ on, atk }, now) {
    for (const piece of subjects(now, on)) {
      const monster = findMonster(now.state, piece);
      if (!monster || monster.stance === 'faceDown') continue;
      monster.boost += atk;
      now.witness?.glimpse('boost', fieldPlace(now.state, piece), atk);
    }
  },
  revive({ on }, now) {
    const { state, link, witness } = now;
    const [piece = NONE] = subjects(now, on);
    const place = locate(state, piece);
    if (place === NONE || zoneAt(place) !== GRAVE || !hasRoom(state, link.seat)) return;
    summonFaceUp(state, link.seat, lift(state, place, witness), 'arrive', witness);
    // The later steps, and a card that attaches, mean the monster that came back.
    if (on === 'target') link.target = piece;
    else link.gone = false;
  },
  borrow(_, { state, link, witness }) {
    const place = fieldPlace(state, link.target);
    if (place !== NONE && seatAt(place) !== link.seat && hasRoom(state, link.seat)) changeSides(state, place, witness);
  },
  counter(_, { state }) {
    if (state.chain.length > 1) state.chain[state.chain.length - 2].countered = true;
  },
  reflect(_, { state, witness }) {
    const attacker = findMonster(state, state.attack?.attacker ?? NONE);
    if (!attacker) return;
    state.attack = null;
    witness?.glimpse('calledOff', fieldPlace(state, attacker.piece));
    damage(state, state.active, statOf(state, attacker, 'atk'), witness);
  },
  guard(_, { state, link, witness }) {
    state.sides[link.seat].guarded = true;
    witness?.note('guard', link.seat);
  },
};

export function perform(state: DuelState, link: ChainLink, step: Step, picked: Place, witness: Witness | null): void {
  byVerb(VERBS, step, { state, link, picked, witness });
}
