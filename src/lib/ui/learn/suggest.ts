import type { BaseView, Move } from '$lib/games/game';
import { seededRandom } from '$lib/core/random';
import { loadGame } from '$lib/games/registry';
import type { Teaching } from './teaching';

/** A bot's choice of all the moves that the board takes in one tap. */
export async function suggest(
  gameId: string,
  teaching: Teaching,
  view: BaseView,
  choose: (view: BaseView) => Promise<Move>,
): Promise<Move[]> {
  const game = await loadGame(gameId);
  const { seat } = view;
  if (!game || seat === null) throw new Error('There is nobody to advise.');
  const state = game.sample(view, seededRandom(0));
  const moves: Move[] = [];
  for (let seen = view; moves.length === 0 || (seen.legal.length > 0 && teaching.isMidTap(seen));) {
    const move = await choose(seen);
    moves.push(move);
    game.apply(state, seat, move);
    seen = game.view(state, seat);
  }
  return moves;
}
