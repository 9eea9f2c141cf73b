import type { Game } from './game';
import type { Scorer } from './scorer';
import type { SetDeal } from './set-deal';

const GAMES: Record<string, () => Promise<Game>> = {
  mighty: async () => (await import('./mighty/mighty')).mighty,
  duel: async () => (await import('./duel/duel')).duel,
};

const SCORERS: Record<string, () => Promise<Scorer>> = {
  mighty: async () => (await import('./mighty/played')).scorer,
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

/** Loads a game on first use. Null for an id that names none. */
export async function loadGame(id: string): Promise<Game | null> {
  return Object.hasOwn(GAMES, id) ? GAMES[id]() : null;
}

/** Null for a game that is not played for points. */
export async function loadScorer(id: string): Promise<Scorer | null> {
  return Object.hasOwn(SCORERS, id) ? SCORERS[id]() : null;
}

/** The deals of a day, `YYYY-MM-DD`. */
export async function dealsOfDay(day: string): Promise<SetDeal[]> {
  return (await import('./mighty/daily')).dailyDeals(day);
}
