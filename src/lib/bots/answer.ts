import type { BaseView, Move } from '$lib/games/game';
import type { Random } from '$lib/games/random';
import { isQuick } from './bot';
import { loadBots, loadExpert } from './registry';
import type { Expert } from './search/decision';
import type * as searching from './search/search';
import type { Findings, MoveValue } from './search/verdict';

interface Position {
  game: string;
  /** Of the seat to move. */
  view: BaseView;
}

export interface BotRequest extends Position {
  level: string;
}

export type AssessRequest = Position & searching.AssessOptions;

/** What a bots' worker can be asked. */
export interface BotService {
  answer(request: BotRequest): Promise<Move>;
  search(request: Position & searching.ShareOptions): Promise<Findings>;
  assess(request: AssessRequest): Promise<MoveValue[]>;
}

async function loadFor<Player>(
  { game, view }: Position,
  load: (game: string) => Promise<Player | null>,
): Promise<Player> {
  const player = await load(game);
  if (!player) throw new Error(`No bot plays "${game}".`);
  if (view.legal.length === 0) throw new Error('A bot was asked for a seat that is not to move.');
  return player;
}

function loadSearch(position: Position): Promise<[Expert, typeof searching]> {
  return Promise.all([loadFor(position, loadExpert), import('./search/search')]);
}

/** The move, worked out in this thread. The expert does all of its `work`, however long that takes. */
export async function answer(request: BotRequest, random: Random, work?: number): Promise<Move> {
  const { level, view } = request;
  if (isQuick(level)) return (await loadFor(request, loadBots)).choose(view, level, random);
  const [expert, { expertMove }] = await loadSearch(request);
  return expertMove(expert, view, { seed: random(2 ** 32), work });
}

/** What each legal move is worth, with the expert's own choice first. The seed and the work decide the figures. */
export async function assess(request: AssessRequest): Promise<MoveValue[]> {
  const [expert, { assessMoves }] = await loadSearch(request);
  return assessMoves(expert, request.view, request);
}

export function botService(random: Random): BotService {
  return {
    answer: (request) => answer(request, random),
    assess,
    async search(request) {
      const [expert, { search }] = await loadSearch(request);
      return search(expert, request.view, request);
    },
  };
}
