import { duelUi } from './duel';
import type { GameUi } from './game-ui';
import { mightyUi } from './mighty';

/** In the order of home. Each is typed for its own game, which a table's or a record's id for it guarantees. */
export const GAMES = [mightyUi, duelUi] as unknown as readonly GameUi[];

/** Undefined for an id, from a peer or a later release, that names none. */
export function findGame(id: string): GameUi | undefined {
  return GAMES.find((game) => game.id === id);
}

export function gameUi(id: string): GameUi {
  const game = findGame(id);
  if (!game) throw new Error(`No game is registered as ${id}.`);
  return game;
}
