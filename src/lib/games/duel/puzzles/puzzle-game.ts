import type { Game } from '../../game';
import { finish } from '../actions';
import { duel, type DuelTypes } from '../duel';
import { copy, type DuelState } from '../state';
import type { DuelView } from '../view';
import { PUZZLE_TURN } from './layout';
import { SOLVER_SEAT } from './solver';

const DEFENDER = 1 - SOLVER_SEAT;

/** The opponent in a puzzle answers with every card in sight. */
export type DefenderView = DuelView & { state: DuelState };

/** A duel in which the player sees the opponent's face-down cards, and loses by letting the turn pass. */
export const puzzleGame: Game<DuelTypes> = {
  ...duel,
  apply(state, seat, move) {
    duel.apply(state, seat, move);
    if (state.turn > PUZZLE_TURN) finish(state, DEFENDER, 'surrender');
  },
  view(state, viewer): DuelView | DefenderView {
    const seen = duel.view(state, viewer);
    if (viewer === DEFENDER) return { ...seen, state: copy(state) };
    return { ...seen, sides: [seen.sides[SOLVER_SEAT], duel.view(state, DEFENDER).sides[DEFENDER]] };
  },
};
