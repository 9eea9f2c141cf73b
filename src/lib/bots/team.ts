import type { Move } from '$lib/games/game';
import type { BotRequest, BotService } from './answer';
import { bestMove } from './search/verdict';

const MOST_WORKERS = 4;
/** For an ordinary move. A slow phone stops here, with fewer samples. */
const PATIENCE_MS = 400;

/** One core is left to the page. */
export function teamSize(): number {
  return Math.max(1, Math.min(MOST_WORKERS, (navigator.hardwareConcurrency || 1) - 1));
}

/** The expert's move, with its samples shared among the device's cores. */
export async function chooseTogether(request: BotRequest, workerAt: (index: number) => BotService): Promise<Move> {
  if (request.view.legal.length < 2) return workerAt(1).answer(request);
  const ways = teamSize();
  const searches = Array.from({ length: ways }, (_, index) => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    return workerAt(1 + index).search({ ...request, seed, ways, milliseconds: PATIENCE_MS });
  });
  return bestMove(await Promise.all(searches));
}
