import { NOBODY, type Move, type Seat } from '$lib/games/game';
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
  auction: 2,
  runPoll: 2,
  discard: 0.7,
  contract: 1,
  friend: 0.9,
  tricks: 0.9,
};
/** A doubtful bid gains little, and makes a table of failed contracts. */
const DOUBT = { bidding: { errors: 0.7, score: 0.02 }, playing: { errors: 0.4, score: 0.02 } };

export function scoreOf(state: State, seat: Seat): number {
  return signedUnit(state.options, finishOf(state), state.layout) * shareOf(state, seat);
}

/** Whether two hands at their first lead differ in nothing but the number of the contract. */
function playAlike(one: State, other: State): boolean {
  const isSameCall =
    one.declarer === other.declarer && one.trump === other.trump && one.friendCall === other.friendCall;
  return isSameCall && one.hands.every((ranks, at) => ranks === other.hands[at]);
}

export const mightyExpert: Expert<View> = {
  usualWork: 2000,
  decisionFor(view, random, everyMove) {
    const seat = view.seat ?? NOBODY;
    const deals = new Deals(view, random);
    const plans = linesFor(view, deals, random, everyMove);
    /** Many bids lead to the same play. Playing it once a sample saves time, and keeps luck out of their comparison. */
    let played: [first: State, last: State][] = [];

    function finished(from: State, move?: Move): State {
      const state = copyState(from);
      const memory = copyMemory(deals.memory);
      if (move !== undefined) playAndRemember(state, memory, move);
      playTricks(state, memory, deals.characters);
      return state;
    }

    return {
      plans,
      effort: EFFORT[view.phase] ?? 1,
      doubt: view.declarer === null ? DOUBT.bidding : DOUBT.playing,
      beginBatch: () => deals.beginBatch(),
      nextSample() {
        deals.next();
        played = [];
      },
      playOut(plan) {
        const { steps } = plans[plan];
        if (view.phase === 'tricks') return scoreOf(finished(deals.state, steps[0]), seat);
        const first = copyState(deals.state);
        for (const move of steps) applyMove(first, move);
        reachTricks(first, deals.tempers);
        if (first.phase === 'thrownIn') return 0;
        let last = played.find(([earlier]) => playAlike(first, earlier))?.[1];
        if (!last) played.push([first, (last = finished(first))]);
        last.contract = first.contract;
        return scoreOf(last, seat);
      },
    };
  },
};
