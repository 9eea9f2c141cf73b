import type { GameTypes, Seat } from '$lib/games/game';
import type { Result } from '$lib/records/entry';
import type { Replay } from '$lib/records/replay';

/** What one finished game says, in that game's terms. */
export interface Reading {
  /** By seat. Partners share a result. */
  results: Result[];
  facts: Record<string, unknown>;
  /** The rows of the statistics that the seat's result counts in. */
  rows: string[];
}

export interface GameAnalysis<T extends GameTypes = GameTypes> {
  read(replay: Replay<T>, seat: Seat | null): Reading;
}

const ANALYSES: Record<string, () => Promise<unknown>> = {
  mighty: async () => (await import('$lib/games/mighty/statistics')).mightyAnalysis,
  duel: async () => (await import('$lib/games/duel/statistics')).duelAnalysis,
};

/** Each analysis is typed for its own game, which the id guarantees. */
export async function loadAnalysis(game: string): Promise<GameAnalysis> {
  return (await ANALYSES[game]()) as GameAnalysis;
}
