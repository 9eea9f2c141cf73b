import type { BaseView } from '$lib/games/game';
import { seededRandom, type Random } from '$lib/core/random';

export interface Position {
  game: string;
  /** Of the seat to move. */
  view: BaseView;
}

/** Which bot, at any position. */
export interface BotChoice {
  game: string;
  level: string;
}

/** With this, a quick bot gives the same answer to the same play on any phone. */
export function steadyRandom(view: BaseView): Random {
  return seededRandom(view.publicMoves);
}

/** Loads whoever is to answer, or says why nobody can. */
export async function loadFor<Player>(
  { game, view }: Position,
  load: (game: string) => Promise<Player | null>,
): Promise<Player> {
  const player = await load(game);
  if (!player) throw new Error(`No bot plays "${game}".`);
  if (view.legal.length === 0) throw new Error('A bot was asked for a seat that is not to move.');
  return player;
}
