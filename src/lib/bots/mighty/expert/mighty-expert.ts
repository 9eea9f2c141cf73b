import { NOBODY, type Seat } from '$lib/games/game';
import { applyMove } from '$lib/games/mighty/engine';
import { finishOf, shareOf, signedUnit } from '$lib/games/mighty/scoring';
import { copyState, type Phase, type State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import type { Expert } from '../../search/decision';
import { copyMemory, playAndRemember } from './cards/memory';
import { playTricks } from './cards/policy';
import { Deals } from './deals';
import { linesFor } from './plans';
import { reachTricks } from './quick-auction';

/** Most of a hand's score is decided before the first card. */
const EFFORT: Partial<Record<Phase, number>> = {
  draft: 0.5,
  auction: 3,
  runPoll: 2,
  discard: 1.5,
  contract: 2,
  friend: 2,
};
const DOUBT = { errors: 0.7, score: 0.02 };

export function scoreOf(state: State, seat: Seat): number {
  return state.phase === 'over' ? signedUnit(state.options, finishOf(state), state.layout) * shareOf(state, seat) : 0;
}

export const mightyExpert: Expert<View> = {
  usualWork: 2000,
  decisionFor(view, random, everyMove) {
    const deals = new Deals(view, random);
    const plans = linesFor(view, deals, random, everyMove);
    return {
      plans,
      effort: EFFORT[view.phase] ?? 1,
      doubt: DOUBT,
      nextSample: () => deals.next(),
      playOut(plan) {
        const state = copyState(deals.state);
        const memory = copyMemory(deals.memory);
        if (state.phase === 'tricks') playAndRemember(state, memory, plans[plan].steps[0]);
        else {
          for (const move of plans[plan].steps) applyMove(state, move);
          reachTricks(state, deals.characters);
        }
        playTricks(state, memory, deals.characters);
        return scoreOf(state, view.seat ?? NOBODY);
      },
    };
  },
};
