import type { Component } from 'svelte';
import type { Count, Entry, Tally } from '$lib/records/entry';
import { saved } from '../house/saved.svelte';

/** Results, split one way. */
export interface Breakdown {
  title: string;
  /** What the share of wins is called here. */
  wonLabel: string;
  rows: { label: string; count: Count; avatar?: string }[];
}

/** What History and the statistics say of one game. */
export interface GameHistory {
  /** Whether it is played for points. Otherwise only wins count. */
  scored: boolean;
  presetName(preset: string): string;
  /** Such as "5 hands". */
  amount(count: number): string;
  title(entry: Entry): string;
  detail(entry: Entry): string;
  /** One figure for the top of History: wins out of games. */
  highlight(tally: Tally): { label: string; count: Count | undefined };
  breakdowns(tally: Tally): Promise<Breakdown[]>;
  /** A 44 px square. */
  Emblem: Component<{ entry: Entry }>;
  /** Draws a breakdown's label, where plain text will not do. */
  Label?: Component<{ text: string }>;
}

export type GameHistories = Record<string, GameHistory>;

const LOOKS: Record<string, () => Promise<{ gameHistory: GameHistory }>> = {
  mighty: () => import('../games/mighty/history'),
  duel: () => import('../games/duel/history'),
};

export async function loadGameHistories(games: Iterable<string>): Promise<GameHistories> {
  const load = async (game: string): Promise<[string, GameHistory]> => [game, (await LOOKS[game]()).gameHistory];
  // Games are named by the player's house rules, which may have changed since History was last open.
  const [gameHistories] = await Promise.all([Promise.all([...new Set(games)].map(load)), saved.load()]);
  return Object.fromEntries(gameHistories);
}
