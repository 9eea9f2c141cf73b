import * as v from 'valibot';
import { ownSeatOf } from '$lib/analysis/analyst';
import { costsBySkill, type Verdict } from '$lib/analysis/review';
import type { Seat } from '$lib/games/game';
import type { KeptHand } from '$lib/records/entry';
import type { PlayedHand } from '$lib/records/played-hand';
import type { Replay } from '$lib/records/replay';
import { REVIEWS } from '$lib/storage/hands';
import type { OwnShelf } from '$lib/storage/shelf';
import { setMistakes } from './drills';
import { keptReviewSchema, keptVerdicts, readReview } from './kept-review';
import type { Costs } from './skill';

export type HandName = Pick<PlayedHand, 'matchId' | 'number'>;

const keyOf = ({ matchId, number }: HandName): string => `${REVIEWS}${matchId}/${number}`;

export async function storedReview(
  shelf: OwnShelf,
  hand: HandName,
  replay: Replay,
  seat: Seat,
): Promise<Verdict[] | null> {
  return readReview(replay, seat, await shelf.get(keyOf(hand)));
}

/** Null for a hand that has not been reviewed. */
export async function storedCosts(shelf: OwnShelf, hand: HandName): Promise<Costs | null> {
  const stored = await shelf.get(keyOf(hand));
  return v.is(keptReviewSchema, stored) ? costsBySkill(stored.verdicts) : null;
}

/** Keeps the review of the profile's own seat, and sets its mistakes as drills unless a bot may have made them. */
export async function keepReview(
  shelf: OwnShelf,
  hand: KeptHand,
  { replay, seat, verdicts }: { replay: Replay; seat: Seat; verdicts: readonly Verdict[] },
  today: string,
): Promise<void> {
  if (seat !== ownSeatOf(hand)) return;
  const kept = keptVerdicts(replay, verdicts);
  if (!hand.aids.includes('autoplay') && !hand.takenUp) await setMistakes(shelf, hand.record, kept, today);
  await shelf.put(keyOf(hand), { seat, verdicts: kept });
}
