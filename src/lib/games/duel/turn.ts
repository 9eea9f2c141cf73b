import type { Seat } from '../game';
import { ask, bury, changeSides, draw, hasRoom } from './actions';
import { emit, emitToSide } from './effects/triggers';
import type { Witness } from './events';
import { MONSTERS, NONE, SPELLS, placeAt } from './moves';
import { arrange } from './position';
import { pieceOf, type DuelDeal, type DuelState, type Side } from './state';
import type { DuelOptions } from './options';

export function start(options: DuelOptions, { rulings, first, decks, extra, foreign, position }: DuelDeal): DuelState {
  const sides = decks.map((cards, seat): Side => {
    const pieces = cards.map((_, index) => pieceOf(seat, index));
    return {
      life: options.life,
      deck: pieces.slice(options.openingHand).reverse(),
      extra: extra[seat].map((_, index) => pieceOf(seat, cards.length + index)),
      hand: pieces.slice(0, options.openingHand),
      grave: [],
      banished: [],
      monsters: Array.from({ length: options.monsterZones }, () => null),
      spells: Array.from({ length: options.spellZones }, () => null),
      guarded: false,
    };
  });
  const state: DuelState = {
    rulings,
    options,
    cards: decks.map((cards, seat) => [...cards, ...extra[seat]]),
    foreign,
    sides,
    turn: 1,
    active: first,
    phase: 'main',
    laid: false,
    activations: 0,
    toMove: first,
    question: 'act',
    summoned: NONE,
    attack: null,
    arrivals: [],
    chain: [],
    fusing: null,
    triggers: [],
    moves: 0,
    result: null,
  };
  if (position) arrange(state, position);
  if (options.firstPlayerDraws && state.turn === 1) draw(state, first, null);
  return state;
}

function giveBackBorrowed(state: DuelState, seat: Seat, witness: Witness | null): void {
  state.sides[seat].monsters.forEach((monster, slot) => {
    if (!monster?.borrowed) return;
    const place = placeAt(seat, MONSTERS, slot);
    if (hasRoom(state, 1 - seat)) changeSides(state, place, witness);
    else bury(state, place, 'expire', witness);
  });
}

function refresh(side: Side): void {
  side.guarded = false;
  for (const spell of side.spells) if (spell?.stage === 'fresh') spell.stage = 'set';
  for (const monster of side.monsters) {
    if (!monster) continue;
    monster.mayTurn = true;
    monster.attacks = 0;
    monster.used = false;
    monster.boost = 0;
  }
}

/** Asks for a discard while the hand is too large, and says so. Otherwise begins the other player's turn. */
export function passTurn(state: DuelState, witness: Witness | null): boolean {
  const seat = state.active;
  const next = 1 - seat;
  if (state.sides[seat].hand.length > state.options.handLimit) {
    ask(state, seat, 'discard');
    return true;
  }
  giveBackBorrowed(state, seat, witness);
  giveBackBorrowed(state, next, witness);
  state.sides[next].spells.forEach((spell, slot) => {
    if (spell?.turnsLeft && --spell.turnsLeft === 0) bury(state, placeAt(next, SPELLS, slot), 'expire', witness);
  });
  state.sides.forEach(refresh);
  state.turn++;
  state.active = next;
  state.phase = 'main';
  state.laid = false;
  state.activations = 0;
  witness?.note('turn', next, state.turn);
  draw(state, next, witness);
  emitToSide(state, 'turnStart', next);
  for (const piece of state.sides[next].grave) emit(state, 'turnStartInGrave', next, piece);
  return false;
}
