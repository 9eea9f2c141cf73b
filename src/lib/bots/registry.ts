import type { Bots } from './bot';
import type { Expert } from './search/decision';

const BOTS: Record<string, () => Promise<Bots>> = {
  mighty: async () => (await import('./mighty/mighty-bots')).mightyBots,
  duel: async () => (await import('./duel/duel-bots')).duelBots,
};

const EXPERTS: Record<string, () => Promise<Expert>> = {
  mighty: async () => (await import('./mighty/expert/mighty-expert')).mightyExpert,
  duel: async () => (await import('./duel/expert/duel-expert')).duelExpert,
};

/** Loads a game's quick bots on first use. Null for an id that names none. */
export async function loadBots(gameId: string): Promise<Bots | null> {
  return Object.hasOwn(BOTS, gameId) ? BOTS[gameId]() : null;
}

/** The same for its expert, which is far larger. */
export async function loadExpert(gameId: string): Promise<Expert | null> {
  return Object.hasOwn(EXPERTS, gameId) ? EXPERTS[gameId]() : null;
}
