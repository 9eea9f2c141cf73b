import { bytesToHex } from '@noble/hashes/utils.js';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import { currentDeal, currentMembers, currentRoster, type Context } from '../context';
import { firstLineup, nextLineup } from '../lineup';
import { devicesOf } from '../setup';
import type { Sequel } from '../table';

const MATCH_ID_BYTES = 8;
const MOST_LINGERING = 8;

/** Whether a player has stayed away so long from a game without stand-ins that it ends. */
export function isAbandoned({ game, memory, peers, self }: Context, hostlessFor: number): boolean {
  if (game.whenGone.action !== 'discard') return false;
  // A host that has lost its copy may be back at the table, but the game is not.
  if (Math.min(hostlessFor, peers.awakeFor) >= game.whenGone.afterSeconds * 1000) return true;
  const players = devicesOf(currentMembers(memory).slice(0, game.seats));
  const tooLong = (device: DeviceId): boolean => peers.silence(device) >= game.whenGone.afterSeconds * 1000;
  return players.includes(self) ? players.some(tooLong) : players.length > 0 && players.every(tooLong);
}

/** The first member who is here. All who ask to void a hand ask the same one, so that they get the same sequel. */
export function sequelMaker({ memory, peers }: Context): DeviceId | undefined {
  return devicesOf(currentMembers(memory)).find(
    (device) => peers.isPresent(device) && (peers.statusOf(device)?.role ?? 'lost') === 'lost',
  );
}

/** A new match, hosted here, from the scores that this device last saw. */
export function makeSequel({ game, memory, randomBytes, self }: Context): Sequel {
  const { opening, seen, setup } = memory;
  const reveal = seen.deal === currentDeal(memory) ? seen.reveal : null;
  const { members, sheet, dealer } =
    opening && reveal
      ? nextLineup(game, opening, currentRoster(memory), reveal)
      : { ...(opening ?? firstLineup(setup)), members: currentMembers(memory) };
  const id = bytesToHex(randomBytes(MATCH_ID_BYTES));
  return { host: self, setup: { ...setup, id, members, sheet, firstDealer: dealer } };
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
