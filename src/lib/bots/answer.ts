import type { Move } from '$lib/games/game';
import type { Random } from '$lib/core/random';
import { isQuick } from './bot';
import { compare, judge, likelyLines, playSeat } from './coaching';
import { loadBots, loadExpert } from './registry';
import { type BotChoice, loadFor, type Position } from './request';
import { assessMoves, expertMove, search, type AssessOptions, type ShareOptions } from './search/search';
import type { Findings, MoveValue } from './search/verdict';

export interface BotRequest extends Position {
  level: string;
  /** For a quick level: whether the same play must always meet the same answer. */
  isSteady?: boolean;
}

export type AssessRequest = Position & AssessOptions;

const coaching = { judge, compare, likelyLines, playSeat };
export type Coaching = typeof coaching;

/** What an expert's worker can be asked. */
export interface BotService extends Coaching {
  load(bot: BotChoice): Promise<void>;
  answer(request: BotRequest): Promise<Move>;
  search(request: Position & ShareOptions): Promise<Findings>;
  assess(request: AssessRequest): Promise<MoveValue[]>;
}

/** The move, worked out in this thread. The expert does all of its `work`, however long that takes. */
export async function answer(request: BotRequest, random: Random, work?: number): Promise<Move> {
  const { level, view } = request;
  if (isQuick(level)) return (await loadFor(request, loadBots)).choose(view, level, random);
  return expertMove(await loadFor(request, loadExpert), view, { seed: random(2 ** 32), work });
}

/** What each legal move is worth, with the expert's own choice first. The seed and the work decide the figures. */
export async function assess(request: AssessRequest): Promise<MoveValue[]> {
  return assessMoves(await loadFor(request, loadExpert), request.view, request);
}

export function botService(random: Random): BotService {
  return {
    ...coaching,
    load: async ({ game, level }) => void (await (isQuick(level) ? loadBots : loadExpert)(game)),
    answer: (request) => answer(request, random),
    assess,
    search: async (request) => search(await loadFor(request, loadExpert), request.view, request),
  };
}
