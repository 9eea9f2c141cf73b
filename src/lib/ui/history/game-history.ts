import type { Component } from 'svelte';
import type { Count, Entry, Tally } from '$lib/records/entry';

/** Results, split one way. */
export interface Breakdown {
  title: string;
  /** What the share of wins is called here. */
  wonLabel: string;
  /** Whether its labels are people's names, which are shown as they are. */
  namesPeople?: boolean;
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
  /** For a game that is scored: a scale's name, from the first of these rules that scores on it. */
  nameScale?(scale: string, known: readonly { name: string; options: unknown }[], otherwise: string): string;
  /** A 44 px square. */
  Emblem: Component<{ entry: Entry }>;
  /** Draws a breakdown's label, where plain text will not do. */
  Label?: Component<{ text: string }>;
}
