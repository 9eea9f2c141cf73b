import * as v from 'valibot';
import type { Verdict } from '$lib/analysis/review';
import type { Move, Seat } from '$lib/games/game';
import { amountSchema } from '$lib/records/entry';
import type { Replay } from '$lib/records/replay';

const pair = v.tuple([amountSchema, amountSchema]);
export const movesSchema = v.pipe(v.array(v.string()), v.minLength(1));

const keptVerdictSchema = v.object({
  step: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  skill: v.string(),
  played: movesSchema,
  other: movesSchema,
  mark: v.picklist(['mistake', 'fine', 'praise']),
  cost: v.pipe(amountSchema, v.minValue(0)),
  contrast: v.object({
    scores: pair,
    gain: amountSchema,
    error: amountSchema,
    differences: v.array(v.object({ fact: v.string(), shares: pair })),
  }),
});

/** A verdict as it is stored: with its moves in a record's words, and no view. */
export type KeptVerdict = v.InferOutput<typeof keptVerdictSchema>;

export const keptReviewSchema = v.object({ seat: v.number(), verdicts: v.array(keptVerdictSchema) });

export function stateAfter({ game, options, deal, moves }: Replay, steps: number): unknown {
  const state = game.start(options, deal);
  for (const { seat, move } of moves.slice(0, steps)) game.apply(state, seat, move);
  return state;
}

/** Some moves of one seat in a row, from this step, in a record's words. */
export function writeChoice(replay: Replay, step: number, moves: readonly Move[]): string[] {
  const { game } = replay;
  const state = stateAfter(replay, step);
  const seat = game.toMove(state);
  return moves.map((move) => {
    const text = game.writeMove(state, seat, move);
    game.apply(state, seat, move);
    return text;
  });
}

/** Null unless the seat can make these moves in a row, from this step. */
export function readChoice(replay: Replay, step: number, seat: Seat, texts: readonly string[]): Move[] | null {
  const { game } = replay;
  const state = stateAfter(replay, step);
  const moves: Move[] = [];
  for (const text of texts) {
    const parsed = game.parseMove(state, text);
    if (!parsed.ok || parsed.value.seat !== seat || game.whyIllegal(state, seat, parsed.value.move)) return null;
    game.apply(state, seat, parsed.value.move);
    moves.push(parsed.value.move);
  }
  return moves;
}

export function keptVerdicts(replay: Replay, verdicts: readonly Verdict[]): KeptVerdict[] {
  return verdicts.map(({ step, skill, played, other, mark, cost, contrast }) => ({
    step,
    skill,
    played: writeChoice(replay, step, played),
    other: writeChoice(replay, step, other),
    mark,
    cost,
    contrast,
  }));
}

/** Null unless what was stored is a review of this seat's moves in this game. */
export function readReview(replay: Replay, seat: Seat, stored: unknown): Verdict[] | null {
  if (!v.is(keptReviewSchema, stored) || stored.seat !== seat) return null;
  const verdicts = stored.verdicts.map((kept) => {
    const [played, other] = [kept.played, kept.other].map((texts) => readChoice(replay, kept.step, seat, texts));
    if (!other || !played?.every((move, at) => replay.moves[kept.step + at]?.move === move)) return null;
    return { ...kept, played, other, view: replay.game.view(stateAfter(replay, kept.step), seat) };
  });
  return verdicts.every((verdict) => verdict !== null) ? verdicts : null;
}
