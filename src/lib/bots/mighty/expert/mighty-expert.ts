import { NOBODY } from '$lib/games/game';
import { applyMove } from '$lib/games/mighty/engine';
import { copyState, type Phase } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import type { Expert } from '../../search/decision';
import { mightyBots } from '../mighty-bots';
import { Deals } from './deals';
import { copyMemory, playAndRemember } from './memory';
import { linesFor } from './plans';
import { playTricks } from './policy';
import { reachTricks } from './quick-auction';

/** Most of a hand's score is decided before the first card. */
const EFFORT: Partial<Record<Phase, number>> = { auction: 3, runPoll: 2, discard: 1.5, contract: 2, friend: 2 };
const DOUBT = { errors: 0.7, score: 0.02 };

export const mightyExpert: Expert<View> = {
  usualWork: 2000,
  decisionFor(view, random, everyMove) {
    const seat = view.seat ?? NOBODY;
    const plans = linesFor(view, mightyBots.choose(view, 'club', random), everyMove);
    const deals = new Deals(view, random);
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
          reachTricks(state);
        }
        return state.phase === 'thrownIn' ? 0 : playTricks(state, memory, seat);
      },
    };
  },
};
