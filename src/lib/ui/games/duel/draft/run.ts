import * as v from 'valibot';
import type { PlayedHand } from '$lib/records/played-hand';
import { cardIdSchema } from '$lib/games/duel/events';
import { MOST_SLOTS } from '$lib/games/duel/moves';

export const MOST_LOSSES = 3;

export const cardsSchema = v.pipe(v.array(cardIdSchema), v.maxLength(MOST_SLOTS));
/** `helped` is a win with help, and `abandoned` a duel that was ended or discarded. A damaged one is `drawn`. */
const outcomeSchema = v.picklist(['won', 'lost', 'drawn', 'helped', 'abandoned']);

export const runSchema = v.object({
  /** Also the seed of its offers and its opponents. */
  id: v.pipe(v.string(), v.regex(/^[\da-f]{1,32}$/)),
  picks: cardsSchema,
  /** Null until the player has cut it down from all the picks. */
  deck: v.nullable(cardsSchema),
  outcomes: v.array(outcomeSchema),
  /** How many duels have been begun: one more than the outcomes while one is under way. */
  begun: v.number(),
  isGivenUp: v.boolean(),
});
export const bestSchema = v.object({ id: v.string(), wins: v.number(), deck: cardsSchema });

export type Run = v.InferOutput<typeof runSchema>;
export type BestRun = v.InferOutput<typeof bestSchema>;
export type RunOutcome = v.InferOutput<typeof outcomeSchema>;

export const newRun = (id: string): Run => ({ id, picks: [], deck: null, outcomes: [], begun: 0, isGivenUp: false });

export const isLoss = (outcome: RunOutcome): boolean => outcome === 'lost' || outcome === 'abandoned';
export const winsOf = ({ outcomes }: Run): number => outcomes.filter((outcome) => outcome === 'won').length;
export const lossesOf = ({ outcomes }: Run): number => outcomes.filter(isLoss).length;
export const isOver = (run: Run): boolean => run.isGivenUp || lossesOf(run) >= MOST_LOSSES;
export const isUnderWay = ({ begun, outcomes }: Run): boolean => begun > outcomes.length;
export const deckOf = ({ deck, picks }: Run): string[] => deck ?? picks;

// Each change names the step that it makes, so that it does nothing when a second tab, or the store, makes it again.

export function withPick(run: Run, round: number, card: string): Run {
  return run.picks.length === round ? { ...run, picks: [...run.picks, card] } : run;
}

export function withDuelBegun(run: Run, duel: number): Run {
  return { ...run, begun: Math.max(run.begun, duel + 1) };
}

export function withOutcome(run: Run, duel: number, outcome: RunOutcome): Run {
  if (run.outcomes.length !== duel || isOver(run)) return run;
  return { ...withDuelBegun(run, duel), outcomes: [...run.outcomes, outcome] };
}

export function bestOf(best: BestRun | null, run: Run): BestRun | null {
  return winsOf(run) > (best?.wins ?? 0) ? { id: run.id, wins: winsOf(run), deck: deckOf(run) } : best;
}

export function outcomeOf({ scores, ownSeats: [seat], aids }: PlayedHand): RunOutcome {
  if (scores[seat] > 0) return aids.length > 0 ? 'helped' : 'won';
  return scores.some((score) => score > 0) ? 'lost' : 'drawn';
}
