import type { Bots } from './bot';

const BOTS: Record<string, () => Promise<Bots>> = {
  mighty: async () => (await import('./mighty/mighty-bots')).mightyBots,
  duel: async () => (await import('./duel/duel-bots')).duelBots,
};

/** Loads a game's bots on first use. Null for an id that names none. */
export async function loadBots(gameId: string): Promise<Bots | null> {
  return Object.hasOwn(BOTS, gameId) ? BOTS[gameId]() : null;
}
