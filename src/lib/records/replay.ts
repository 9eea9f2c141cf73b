import * as v from 'valibot';
import type { Game, GameTypes, Move, Seat } from '$lib/games/game';
import { accept, checkShape, excerpt, refuse, wholeNumber, type Checked, type Problem } from '$lib/core/problem';
import { loadGame } from '$lib/games/registry';
import { RECORD_VERSION } from './record';

export interface Replay<T extends GameTypes = GameTypes> {
  game: Game<T>;
  options: T['options'];
  deal: T['deal'];
  moves: { seat: Seat; move: Move }[];
  /** After the last move. */
  state: T['state'];
}

/** `at` and `move` name the first illegal move. A malformed record has neither. */
export type Replayed<T extends GameTypes = GameTypes> =
  { ok: true; value: Replay<T> } | { ok: false; problem: Problem; at?: number; move?: string };

/** Called before each move, with the state that it is made in. */
export type StepListener<T extends GameTypes = GameTypes> = (game: Game<T>, state: T['state']) => void;

const nameSchema = v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.toLowerCase());
const headSchema = v.object({ version: v.optional(wholeNumber(1, Infinity), 1), game: nameSchema });
const bodySchema = v.looseObject({ rules: v.unknown(), moves: v.array(v.string()) });

/** Reads a record's `rules`: a preset's name, or an object of options. */
export function parseRules<T extends GameTypes>(game: Game<T>, rules: unknown): Checked<T['options']> {
  if (typeof rules !== 'string') return game.parseOptions(rules);
  const name = v.parse(nameSchema, rules);
  if (Object.hasOwn(game.presets, name)) return accept(game.presets[name]);
  return refuse('problem_unknown_preset', { name: excerpt(rules), known: Object.keys(game.presets).join(', ') });
}

export function parseGameId(input: unknown): Checked<string> {
  const head = checkShape(headSchema, input);
  if (!head.ok) return head;
  const { version, game } = head.value;
  return version > RECORD_VERSION ? refuse('problem_newer_record', { version }) : accept(game);
}

/** Checks a record of this game, and plays its moves. */
export function replayAs<T extends GameTypes>(
  game: Game<T>,
  input: unknown,
  beforeMove?: StepListener<T>,
): Replayed<T> {
  const id = parseGameId(input);
  if (!id.ok) return id;
  if (id.value !== game.id) return refuse('problem_unknown_game', { name: excerpt(id.value) });
  const body = checkShape(bodySchema, input);
  if (!body.ok) return body;
  const options = parseRules(game, body.value.rules);
  if (!options.ok) return options;
  const deal = game.parseDeal(options.value, body.value);
  if (!deal.ok) return deal;

  const state = game.start(options.value, deal.value);
  const moves: Replay['moves'] = [];
  for (const [at, text] of body.value.moves.entries()) {
    const parsed = game.parseMove(state, text);
    if (!parsed.ok) return { ...parsed, at, move: text };
    const { seat, move } = parsed.value;
    const problem = game.whyIllegal(state, seat, move);
    if (problem) return { ok: false, problem, at, move: text };
    beforeMove?.(game, state);
    game.apply(state, seat, move);
    moves.push(parsed.value);
  }
  return { ok: true, value: { game, options: options.value, deal: deal.value, moves, state } };
}

/** Checks a record of any game, and plays its moves. */
export async function replay(input: unknown, beforeMove?: StepListener): Promise<Replayed> {
  const id = parseGameId(input);
  if (!id.ok) return id;
  const game = await loadGame(id.value);
  return game ? replayAs(game, input, beforeMove) : refuse('problem_unknown_game', { name: excerpt(id.value) });
}
