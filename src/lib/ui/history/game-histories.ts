import { gameUi } from '../games/registry';
import type { RuleBook } from '../house/book';
import { saved } from '../house/saved.svelte';
import type { GameHistory } from './game-history';

/** With the rule book, which names a game played under house rules. */
export type LoadedHistory = GameHistory & { book: RuleBook };
export type GameHistories = Record<string, LoadedHistory>;

async function load(game: string): Promise<[string, LoadedHistory]> {
  const [history, book] = await Promise.all([gameUi(game).load.history(), gameUi(game).load.ruleBook()]);
  return [game, { ...history, book }];
}

export async function loadGameHistories(games: Iterable<string>): Promise<GameHistories> {
  // The player's house rules may have changed since History was last open.
  const [histories] = await Promise.all([Promise.all([...new Set(games)].map(load)), saved.load()]);
  return Object.fromEntries(histories);
}
