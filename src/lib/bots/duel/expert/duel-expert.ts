import { apply } from '$lib/games/duel/apply';
import { HAND, makeMove, placeOf, slotAt, slotSetOf, verbOf, zoneAt, END, PASS } from '$lib/games/duel/moves';
import { copy } from '$lib/games/duel/state';
import type { DuelView } from '$lib/games/duel/view';
import type { Move } from '$lib/games/game';
import type { Expert, Plan } from '../../search/decision';
import { duelBots } from '../duel-bots';
import { guessesFor } from './guesses';
import { playUntil } from './policy';

/** A playout stops after this many turns, the present one included, and the position is judged. */
export const HORIZON = 3;
const DOUBT = { errors: 0.7, score: 0.003 };

/** Two copies of a card in the hand make the same move, so they share a plan. */
function plansFor(view: DuelView, usual: Move): Plan[] {
  const plans = new Map<string | number, Plan>();
  for (const move of new Set([usual, ...view.legal])) {
    const isFromHand = move !== END && move !== PASS && zoneAt(placeOf(move)) === HAND;
    const key = isFromHand ? `${view.hand[slotAt(placeOf(move))]} ${makeMove(verbOf(move), 0, slotSetOf(move))}` : move;
    plans.set(key, { moves: [...(plans.get(key)?.moves ?? []), move] });
  }
  return [...plans.values()];
}

export const duelExpert: Expert<DuelView> = {
  usualWork: 300,
  decisionFor(view, random) {
    const seat = view.seat ?? 0;
    const plans = plansFor(view, duelBots.choose(view, 'club', random));
    const { state, guessAgain } = guessesFor(view, random);
    return {
      plans,
      effort: 1,
      doubt: DOUBT,
      range: [0, 1],
      nextSample: guessAgain,
      playOut(plan) {
        const next = copy(state);
        apply(next, seat, plans[plan].moves[0]);
        return playUntil(next, view.turn + HORIZON, seat);
      },
    };
  },
};
