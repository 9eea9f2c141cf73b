import * as v from 'valibot';
import { dayOf } from '$lib/analysis/days';
import { review, type Verdict } from '$lib/analysis/review';
import type { BotWorker } from '$lib/bots/bot-worker';
import type { Seat } from '$lib/games/game';
import { keepReview, storedReview, type HandName } from '$lib/practice/reviews';
import { keptHandSchema } from '$lib/records/entry';
import type { Replay } from '$lib/records/replay';
import { handKey } from '$lib/storage/hands';
import { profile } from '../app/profile.svelte';
import { alreadyReported, shelves } from '../app/store.svelte';

/** The stored review, or else a new one, which is stored if the game is in the history. Closing the worker cancels it. */
export async function verdictsFor(
  replay: Replay,
  seat: Seat,
  name: HandName | undefined,
  worker: BotWorker,
  onProgress?: (done: number, all: number) => void,
): Promise<Verdict[]> {
  // Taken now, since the profile may be switched before the review is done.
  const [{ practice, hands }, { id }] = [{ ...shelves }, profile];
  const stored = name && (await storedReview(practice, name, replay, seat).catch(alreadyReported));
  if (stored) return stored;
  const verdicts = await review(replay, seat, (request) => worker.consult((coach) => coach.judge(request)), onProgress);
  const hand = name && (await hands.get(handKey(id, name)).catch(alreadyReported));
  if (v.is(keptHandSchema, hand) && hand.record.moves.length === replay.moves.length) {
    await keepReview(practice, hand, { replay, seat, verdicts }, dayOf(Date.now())).catch(alreadyReported);
  }
  return verdicts;
}
