import type { Game } from './game';

const GAMES: Record<string, () => Promise<Game>> = {
  mighty: async () => (await import('./mighty/mighty')).mighty,
  duel: async () => (await import('./duel/duel')).duel,
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

/** Loads a game on first use. Null for an id that names none. */
export async function loadGame(id: string): Promise<Game | null> {
  return Object.hasOwn(GAMES, id) ? GAMES[id]() : null;
}
