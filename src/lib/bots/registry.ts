import type { Bots, GameBots } from './bot';
import type { Expert } from './search/decision';
import type { Reviewer } from './search/stories';

const BOTS: Record<string, () => Promise<GameBots>> = {
  mighty: () => import('./mighty'),
  duel: () => import('./duel'),
};

/** Loads a game's quick bots on first use. Null for an id that names none. */
export async function loadBots(gameId: string): Promise<Bots | null> {
  return Object.hasOwn(BOTS, gameId) ? (await BOTS[gameId]()).bots : null;
}

export async function loadExpert(gameId: string): Promise<Expert | null> {
  return Object.hasOwn(BOTS, gameId) ? (await BOTS[gameId]()).loadExpert() : null;
}

export async function loadReviewer(gameId: string): Promise<Reviewer | null> {
  return Object.hasOwn(BOTS, gameId) ? (await BOTS[gameId]()).loadReviewer() : null;
}
