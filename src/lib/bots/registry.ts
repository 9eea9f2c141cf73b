import type { Bots } from './bot';
import type { Expert } from './search/decision';

const BOTS: Record<string, { quick: () => Promise<Bots>; expert: () => Promise<Expert> }> = {
  mighty: {
    quick: async () => (await import('./mighty/mighty-bots')).mightyBots,
    expert: async () => (await import('./mighty/expert/mighty-expert')).mightyExpert,
  },
  duel: {
    quick: async () => (await import('./duel/duel-bots')).duelBots,
    expert: async () => (await import('./duel/expert/duel-expert')).duelExpert,
  },
};

/** Loads a game's quick bots on first use. Null for an id that names none. */
export async function loadBots(gameId: string): Promise<Bots | null> {
  return Object.hasOwn(BOTS, gameId) ? BOTS[gameId].quick() : null;
}

/** The same for its expert, which is far larger. */
export async function loadExpert(gameId: string): Promise<Expert | null> {
  return Object.hasOwn(BOTS, gameId) ? BOTS[gameId].expert() : null;
}
