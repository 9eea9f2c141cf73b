import type { Component } from 'svelte';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import DuelTile from './games/duel/DuelTile.svelte';
import MightyTile from './games/mighty/MightyTile.svelte';
import type { GameScreen } from './table/game-screen';

interface GameEntry {
  name: () => string;
  /** The game's place at home. It loads with the app, so it imports the game itself only on a tap. */
  Tile: Component;
  /** Starts another match against bots like the one that has ended, in its place in the browser's history. */
  again: (ended: TableSnapshot) => Promise<void>;
  /** Each screen is typed for its own game, which the table's id for it guarantees. */
  load: () => Promise<{ screen: unknown }>;
}

async function sameAgain({ game, options, length, members }: TableSnapshot): Promise<void> {
  const { startSolo } = await import('./table/solo');
  await startSolo({ game, options, length, bots: members.filter((member) => member.bot !== null) }, true);
}

export const GAMES: Record<string, GameEntry> = {
  mighty: { name: m.mighty, Tile: MightyTile, again: sameAgain, load: () => import('./games/mighty/board/screen') },
  duel: {
    name: m.duel,
    Tile: DuelTile,
    again: async (ended) => (await import('./games/duel/start')).rematch(ended),
    load: () => import('./games/duel/board/screen'),
  },
};

export async function loadScreen(game: string): Promise<GameScreen> {
  return (await GAMES[game].load()).screen as GameScreen;
}
