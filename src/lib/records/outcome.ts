import * as v from 'valibot';
import { accept, checkShape, excerpt, refuse, type Checked } from '$lib/core/problem';
import type { Summary } from '$lib/games/game';
import { loadGame, loadScorer } from '$lib/games/registry';
import { WINS, type Parts, type Scorer } from '$lib/games/scorer';
import { parseGameId, parseRules, replay } from './replay';

/** How a hand ended, whether it was played in the app or with real cards. */
export interface HandOutcome extends Omit<Summary, 'rows'>, Parts {
  game: string;
  scale: string;
  scores: number[];
}

const playedRecordSchema = v.object({ rules: v.unknown(), played: v.nonNullish(v.unknown()) });

/** Whether a record says how a hand with real cards ended. */
export function hasPlayed(record: unknown): boolean {
  return v.is(v.object({ played: playedRecordSchema.entries.played }), record);
}

function outcomeOf(
  game: string,
  options: unknown,
  scorer: Scorer | null,
  { scores, results, facts }: Pick<HandOutcome, 'scores' | 'results' | 'facts'>,
): HandOutcome {
  const parts = scorer?.partsOf({ results, facts }) ?? { roles: results.map(() => null), partners: [] };
  return { game, scale: scorer?.scaleOf(options) ?? WINS, scores, results, facts, ...parts };
}

/** Checks a record that has `played` in place of a deal and moves, and scores it. */
export async function scorePlayed(record: unknown): Promise<Checked<HandOutcome>> {
  const id = parseGameId(record);
  if (!id.ok) return id;
  const [game, scorer] = await Promise.all([loadGame(id.value), loadScorer(id.value)]);
  if (!game) return refuse('problem_unknown_game', { name: excerpt(id.value) });
  if (!scorer) return refuse('problem_malformed', { field: 'moves' });
  const body = checkShape(playedRecordSchema, record);
  if (!body.ok) return body;
  const options = parseRules(game, body.value.rules);
  if (!options.ok) return options;
  const scored = scorer.scorePlayed(options.value, body.value.played);
  return scored.ok ? accept(outcomeOf(game.id, options.value, scorer, scored.value)) : scored;
}

/** Null unless the record is a whole, legal hand that was played out. */
export async function playOut(record: unknown): Promise<HandOutcome | null> {
  const replayed = await replay(record);
  if (!replayed.ok) return null;
  const { game, options, deal, state } = replayed.value;
  const outcome = game.outcome(state);
  if (!outcome?.played) return null;
  const summary = game.summarise(state, null, deal);
  return outcomeOf(game.id, options, await loadScorer(game.id), { ...summary, scores: outcome.scores });
}
