import * as v from 'valibot';
import type { Game, GameTypes } from '$lib/games/game';

/** Fixes what a record's fields mean. */
export const RECORD_VERSION = 1;

/** A deal and its moves, as JSON holds it. The deal's fields are the game's own. */
export interface GameRecord {
  version: number;
  game: string;
  /** A preset's name or an object of options. A record that the app writes spells the options out. */
  rules: unknown;
  moves: string[];
  [dealField: string]: unknown;
}

/** A stored record's outline. Only replaying it shows whether it is sound. */
export const recordSchema = v.looseObject({
  version: v.number(),
  game: v.string(),
  rules: v.unknown(),
  moves: v.array(v.string()),
});

export function makeRecord<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  deal: T['deal'],
  moves: readonly string[],
): GameRecord {
  return { version: RECORD_VERSION, game: game.id, rules: options, ...game.writeDeal(deal), moves: [...moves] };
}
