import { goto } from '$app/navigation';
import { refuse, type Checked } from '$lib/games/problem';
import { loadGame } from '$lib/games/registry';
import { SOLO_DEVICE, soloMesh } from '$lib/net/solo-mesh';
import type { Player } from '$lib/records/played-hand';
import type { StoredMatch } from '$lib/storage/matches';
import { hostMatch, resumeMatch } from '$lib/table/alone';
import type { MatchSetup, Member, Table } from '$lib/table/table';
import { newId } from '../app/ids';
import { profile } from '../app/profile.svelte';
import { loadScreen } from '../registry';
import { tableServices } from './services';

export interface SoloMatch {
  game: string;
  options: unknown;
  length: number | null;
  /** Clockwise from the player. */
  bots: Player[];
  /** What each seat brings, the player's first. */
  entries?: unknown[];
}

/** Tables that have been opened, on their way to the page that shows them. */
const justStarted = new Map<string, Table>();

export function soloAddress(matchId: string): string {
  return `#/table/${matchId}`;
}

/** Starts a new match against bots, and goes to its table. */
export async function startSolo(
  { game: gameId, options, length, bots, entries = [] }: SoloMatch,
  replaceState = false,
): Promise<void> {
  const [game] = await Promise.all([loadGame(gameId), loadScreen(gameId)]);
  if (!game) throw new Error(`No game is registered as ${gameId}.`);
  const members: Member[] = [
    { id: profile.id, name: profile.name, avatar: profile.avatar, bot: null, device: SOLO_DEVICE },
    ...bots.map((bot) => ({ ...bot, device: null })),
  ];
  const setup: MatchSetup = { id: newId(), game: gameId, options, length, turnSeconds: null, members, firstDealer: 0 };
  const table = hostMatch(tableServices(soloMesh(), soloAddress(setup.id)), game, setup, {
    entries: Object.fromEntries(entries.map((entry, seat) => [members[seat].id, entry])),
  });
  if (!table.ok) throw new Error(table.problem.key);
  justStarted.set(setup.id, table.value);
  await goto(soloAddress(setup.id), { replaceState });
}

export function takeStarted(matchId: string): Table | undefined {
  const table = justStarted.get(matchId);
  justStarted.delete(matchId);
  return table;
}

export async function resumeSolo(saved: StoredMatch): Promise<Checked<Table>> {
  const game = await loadGame(saved.game);
  if (!game) return refuse('problem_unknown_game', { name: saved.game });
  return resumeMatch(tableServices(soloMesh(), saved.address), game, saved);
}
