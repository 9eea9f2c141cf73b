import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import { currentMembers, currentReveal, currentRoster, votersOf, type Context } from '../context';
import { majorityOf } from './epoch';
import { firstLineup, nextLineup } from '../host/lineup';
import { matchDataSchema } from '../store/match-data';
import { devicesOf } from '../setup';
import type { SavedMatch, Sequel } from '../table';

const MATCH_ID_BYTES = 8;
const MOST_LINGERING = 8;

/** For how many milliseconds a game without stand-ins has lacked a player. Always 0 in any other. */
export function abandonedFor({ game, seats, matchData, peers, self }: Context, hostlessFor: number): number {
  if (game.whenGone.action !== 'discard') return 0;
  const players = devicesOf(currentMembers(matchData).slice(0, seats));
  const silences = players.map((device) => peers.silence(device));
  // A spectator stays for as long as either player waits.
  if (!players.includes(self)) return players.length > 0 ? Math.min(...silences) : 0;
  // A host that has lost its copy may be back at the table, but the game is not.
  return Math.max(Math.min(hostlessFor, peers.awakeFor), ...silences);
}

/** What other devices say of a match: `over` for everyone, or only `left` for good, as after voiding a hand. */
export type Word = 'over' | 'left';

/** Whether a saved match can never go on, by the word of those who were in it. */
export function isBeyondResuming({ data }: SavedMatch, wordOf: (device: DeviceId) => Word | null): boolean {
  const parsed = v.safeParse(matchDataSchema, data);
  if (!parsed.success) return false;
  const matchData = parsed.output;
  const voters = votersOf(matchData);
  const others = [...voters, ...devicesOf(currentMembers(matchData))].filter((device) => device !== matchData.device);
  const words = others.map(wordOf);
  if (words.includes('over') || (words.length > 0 && !words.includes(null))) return true;
  return voters.filter((voter) => wordOf(voter) === null).length < majorityOf(voters);
}

/** The first member who is here. All who ask to void a hand ask the same one, so that they get the same sequel. */
export function sequelMaker({ matchData, peers }: Context): DeviceId | undefined {
  return devicesOf(currentMembers(matchData)).find(
    (device) => peers.isPresent(device) && (peers.statusOf(device)?.role ?? 'lost') === 'lost',
  );
}

/** A new match, hosted here, from the scores that this device last saw. */
export function makeSequel({ matchData, randomBytes, self }: Context): Sequel {
  const { opening, setup } = matchData;
  const reveal = currentReveal(matchData);
  const { members, former, sheet, dealer, resting } =
    opening && reveal
      ? nextLineup(opening, currentRoster(matchData), reveal)
      : { ...(opening ?? firstLineup(setup)), members: currentMembers(matchData) };
  const id = bytesToHex(randomBytes(MATCH_ID_BYTES));
  const sequel = { ...setup, id, members, former, sheet, firstDealer: dealer, resting };
  // It must read the same after JSON has carried it.
  if (resting === undefined) delete sequel.resting;
  return { host: self, setup: sequel };
}

/** Closed tables that still listen, to tell a returning player how the match ended. */
const lingering = new WeakMap<Mesh, Map<string, Cancel>>();

export function linger(mesh: Mesh, matchId: string, close: Cancel): void {
  const tables = lingering.get(mesh) ?? new Map<string, Cancel>();
  lingering.set(mesh, tables.set(matchId, close));
  if (tables.size > MOST_LINGERING) stopLingering(mesh, [...tables.keys()][0]);
}

export function stopLingering(mesh: Mesh, matchId: string): void {
  lingering.get(mesh)?.get(matchId)?.();
  lingering.get(mesh)?.delete(matchId);
}
