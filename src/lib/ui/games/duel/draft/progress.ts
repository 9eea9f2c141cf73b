import * as v from 'valibot';
import { m } from '$lib/paraglide/messages';
import type { PlayedHand } from '$lib/records/played-hand';
import { handsOfMatch } from '$lib/storage/hands';
import { loadMatch } from '$lib/storage/matches';
import { newId } from '$lib/ui/app/ids';
import { profile } from '$lib/ui/app/profile.svelte';
import { alreadyReported, shelves } from '$lib/ui/app/store.svelte';
import { bestOf, bestSchema, isOver, isUnderWay, lossesOf, newRun, outcomeOf, runSchema } from './run';
import { winsOf, withDuelBegun, withOutcome, type Run } from './run';

export const DRAFT_ADDRESS = '#/duel/draft';
const KEY = 'draft';

const progressSchema = v.looseObject({
  run: v.fallback(v.nullable(runSchema), null),
  best: v.fallback(v.nullable(bestSchema), null),
});
type Progress = v.InferOutput<typeof progressSchema>;

const read = (stored: unknown): Progress => v.parse(progressSchema, Object.assign({}, stored));

/** The profile's latest run, over or not, and its best. */
export const draftProgress = (): Progress => read(profile.settings.choices[KEY]);

/** Each duel of a run has one match, so that a second cannot be started in its place. */
export const nextMatchId = ({ id, outcomes }: Run): string => `draft-${id}-${outcomes.length}`;

/** Null for a match of no run. */
export function placeOf(matchId: string): { id: string; duel: number } | null {
  const [, id, duel] = /^draft-([\da-f]+)-(\d+)$/.exec(matchId) ?? [];
  return id ? { id, duel: Number(duel) } : null;
}

export function draftStatus(): string | undefined {
  const { run, best } = draftProgress();
  if (run && !isOver(run)) return m.draft_under_way({ wins: winsOf(run), losses: lossesOf(run) });
  return best ? m.draft_best({ count: best.wins }) : undefined;
}

/** A run that another tab has started meanwhile stays. */
export function startRun(): void {
  const run = newRun(newId());
  profile.revise(KEY, (stored) => {
    const progress = read(stored);
    return progress.run && !isOver(progress.run) ? progress : { ...progress, run };
  });
}

/** Changes the run as it is stored, if it is still this one. */
export function changeRun({ id }: Pick<Run, 'id'>, change: (run: Run) => Run, profileId = profile.id): Promise<void> {
  return profile.reviseFor(profileId, KEY, (stored) => {
    const progress = read(stored);
    if (progress.run?.id !== id) return stored;
    const run = change(progress.run);
    return { ...progress, run, best: bestOf(progress.best, run) };
  });
}

export async function countDuel(hand: PlayedHand, profileId: string): Promise<void> {
  const place = placeOf(hand.matchId);
  if (place) await changeRun(place, (run) => withOutcome(run, place.duel, outcomeOf(hand)), profileId);
}

export async function giveUp(run: Run): Promise<void> {
  const { matches } = shelves;
  await changeRun(run, (stored) => ({ ...stored, isGivenUp: true }));
  await matches.remove(nextMatchId(run)).catch(alreadyReported);
}

/**
 * Brings the run up to what the store knows of its next duel. Rejects if the store cannot be read, which must not cost
 * a duel.
 */
export async function settleRun(): Promise<void> {
  const { run } = draftProgress();
  if (!run || isOver(run)) return;
  const { id: profileId } = profile;
  const duel = run.outcomes.length;
  // In this order, since a match is removed only once its hand is stored.
  const match = await loadMatch(shelves.matches, nextMatchId(run));
  const [hand] = await handsOfMatch(shelves.hands, profileId, nextMatchId(run));
  const outcome = hand ? outcomeOf(hand) : match === 'damaged' ? 'drawn' : !match && isUnderWay(run) && 'abandoned';
  if (outcome) await changeRun(run, (stored) => withOutcome(stored, duel, outcome), profileId);
  else if (match && !isUnderWay(run)) await changeRun(run, (stored) => withDuelBegun(stored, duel), profileId);
}
