import { eveningDayOf } from '$lib/analysis/days';
import { makeChallengeCode, openChallenge, type SentHand } from '$lib/practice/challenge-link';
import type { HandName } from '$lib/practice/reviews';
import { dayOfSet, keepPlayed, keepSet, matchIdOf, type SetResults } from '$lib/practice/sets';
import { ownSeatOf } from '$lib/analysis/analyst';
import { handKey } from '$lib/storage/hands';
import { linkTo } from '../../app/links';
import { profile } from '../../app/profile.svelte';
import { shelves } from '../../app/store.svelte';
import { library } from '../../history/library.svelte';
import { challengeAddress } from '../addresses';
import { practiceChanged } from '../shelf.svelte';

export function linkForSet({ id, deals, own }: SetResults): string {
  const hands = deals.flatMap((deal, at) => (own[at] ? { ...deal, moves: own[at].moves, helped: own[at].helped } : []));
  return linkTo(challengeAddress(makeChallengeCode(profile, hands, dayOfSet(id) ?? undefined)));
}

/** Keeps the hands as a challenge too, so that a friend's answer has something to stand beside. */
export async function linkForHands(names: readonly HandName[]): Promise<string> {
  const { practice } = shelves;
  const hands: SentHand[] = [];
  for (const name of names) {
    const found = await library.history.hand(handKey(profile.id, name));
    const hand = typeof found === 'object' ? found?.hand : null;
    const seat = hand ? ownSeatOf(hand) : null;
    if (hand && seat !== null) hands.push({ ...hand.record, seat, helped: hand.aids.length > 0 || !!hand.takenUp });
  }
  const code = makeChallengeCode(profile, hands);
  const challenge = await openChallenge(code);
  if (!challenge.ok) throw new Error(challenge.problem.key);
  const { set, rival } = challenge.value;
  await keepSet(practice, set, Date.now());
  await Promise.all(
    rival.lines.map((line, at) => keepPlayed(practice, matchIdOf(set.id, at), line, eveningDayOf(Date.now()))),
  );
  practiceChanged();
  return linkTo(challengeAddress(code));
}
