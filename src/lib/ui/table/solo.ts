import { goto } from '$app/navigation';
import type { Seat } from '$lib/games/game';
import { refuse, type Checked } from '$lib/core/problem';
import { loadGame } from '$lib/games/registry';
import { SOLO_DEVICE, soloMesh } from '$lib/net/solo-mesh';
import type { Player } from '$lib/records/played-hand';
import type { GameRecord } from '$lib/records/record';
import type { StoredMatch } from '$lib/storage/matches';
import { hostMatch, resumeMatch } from '$lib/table/alone';
import type { MatchSetup, Member, Table, TableSnapshot } from '$lib/table/table';
import { newId } from '../app/ids';
import { profile } from '../app/profile.svelte';
import { TAKEN_UP, tableServices } from './services';

export interface SoloMatch {
  /** A new one, unless the caller needs to know it. */
  id?: string;
  game: string;
  options: unknown;
  length: number | null;
  /** Those who share this device. Default: the profile alone. */
  people?: Player[];
  /** Clockwise from the player. */
  bots: Player[];
  /** What each seat brings, the player's first. */
  entries?: unknown[];
  /** A position from a replay to play on from, in this seat. */
  from?: { record: GameRecord; seat: Seat };
}

/** Tables that have been opened, on their way to the page that shows them. */
const justStarted = new Map<string, Table>();

export function soloAddress(matchId: string): string {
  return `#/table/${matchId}`;
}

/** Starts a new match on this device alone, and goes to its table. */
export async function startSolo(
  { game: gameId, options, length, people, bots, entries = [], from, id = (from ? TAKEN_UP : '') + newId() }: SoloMatch,
  replaceState = false,
): Promise<void> {
  const game = await loadGame(gameId);
  if (!game) throw new Error(`No game is registered as ${gameId}.`);
  const members: Member[] = [
    ...(people ?? [{ id: profile.id, name: profile.name, avatar: profile.avatar, bot: null }]).map((person) => ({
      ...person,
      device: SOLO_DEVICE,
    })),
    ...bots.map((bot) => ({ ...bot, device: null })),
  ];
  const brought = Object.fromEntries(entries.map((entry, seat) => [members[seat].id, entry]));
  if (from) members.unshift(...members.splice(members.length - from.seat));
  const setup: MatchSetup = { id, game: gameId, options, length, turnSeconds: null, members, firstDealer: 0 };
  const table = hostMatch(tableServices(soloMesh(), soloAddress(setup.id)), game, setup, {
    entries: brought,
    from: from?.record,
  });
  if (!table.ok) throw new Error(table.problem.key);
  justStarted.set(setup.id, table.value);
  await goto(soloAddress(setup.id), { replaceState });
}

/** Starts another match like the one that has ended, in its place in the browser's history. */
export function startSameAgain({ game, options, length, members }: TableSnapshot): Promise<void> {
  return startSolo({ game, options, length, bots: members.filter((member) => member.bot !== null) }, true);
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
