import type { Seat } from '../../game';
import { NONE } from '../moves';
import { cardOf, type DuelState, type Piece } from '../state';
import type { BATTLE_HAPPENINGS, Happening, SIDE_HAPPENINGS } from './effect';

/** Ten times what a turn can activate, and no more than a view may list. */
const MOST_WAITING = 1000;

/** Queues the card's effects that this sets off. They start once the chain and the battle are over. */
export function emit(state: DuelState, happening: Happening, seat: Seat, piece: Piece): void {
  const { effects } = cardOf(state, piece);
  for (let effect = 0; effect < effects.length; effect++) {
    const listener = effects[effect];
    if (listener.type !== 'triggered' || listener.when !== happening) continue;
    if (state.triggers.length < MOST_WAITING) state.triggers.push({ seat, piece, effect, gone: false });
  }
}

/** Tells a monster, and the cards that its side has attached to it. */
export function emitInBattle(
  state: DuelState,
  happening: (typeof BATTLE_HAPPENINGS)[number],
  seat: Seat,
  piece: Piece,
): void {
  emit(state, happening, seat, piece);
  for (const spell of state.sides[seat].spells) if (spell?.host === piece) emit(state, happening, seat, spell.piece);
}

/** Tells the side's face-up monsters and then its lasting cards, zone by zone. */
export function emitToSide(
  state: DuelState,
  happening: (typeof SIDE_HAPPENINGS)[number],
  seat: Seat,
  except: Piece = NONE,
): void {
  const { monsters, spells } = state.sides[seat];
  for (const monster of monsters) {
    if (monster && monster.stance !== 'faceDown' && monster.piece !== except)
      emit(state, happening, seat, monster.piece);
  }
  for (const spell of spells) if (spell?.stage === 'active') emit(state, happening, seat, spell.piece);
}

/** A monster has arrived face up, from wherever. */
export function emitArrival(state: DuelState, seat: Seat, piece: Piece): void {
  emit(state, 'summoned', seat, piece);
  emitToSide(state, 'allySummoned', seat, piece);
  emitToSide(state, 'foeSummoned', 1 - seat);
}
