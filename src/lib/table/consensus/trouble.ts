import type { DeviceId } from '$lib/net/mesh';
import type { Shown } from '../client/client';
import { currentDeal, currentMembers, currentReveal, votersOf, type Context } from '../context';
import { majorityOf, ownerOf } from './epoch';
import { GONE_MS } from '../peers';
import type { Notice } from '../protocol';
import type { Member, SeatStatus, Trouble } from '../table';

const SLOW_ROUND_TRIP_MS = 500;
const WEAK_MS = 2000;

/** How a device stands toward the host. */
export interface HostContact {
  host: DeviceId | null;
  votes: boolean;
  /** The host's last word on who is silent. */
  notice: Notice | null;
}

export function seatStatus(context: Context, { host, notice }: HostContact, member: Member): SeatStatus {
  const { self } = context;
  const { id, device } = member;
  const standIn = notice?.standIns.includes(id) ?? false;
  if (device === null) return { member, connection: 'good', standIn };
  const measured = connectionTo(context, device === self ? (host ?? self) : device);
  if (host === null || device === host) return { member, connection: measured, standIn };
  // It is a guest's link to the host that counts, and only the host knows it.
  if (notice?.gone.includes(id) && device !== self) return { member, connection: 'gone', standIn };
  const weak = notice?.silent.includes(id) || measured === 'weak';
  return { member, connection: weak ? 'weak' : 'good', standIn };
}

function connectionTo({ mesh, peers, self }: Context, device: DeviceId): SeatStatus['connection'] {
  if (device === self) return 'good';
  if (peers.isGone(device)) return 'gone';
  const { roundTrip, stalledFor } = mesh.health(device);
  return Math.max(stalledFor, peers.silence(device)) >= WEAK_MS || (roundTrip ?? 0) >= SLOW_ROUND_TRIP_MS
    ? 'weak'
    : 'good';
}

/** Why the table is not moving, or null if nothing is wrong. */
export function troubleOf(context: Context, contact: HostContact, shown: Shown | null): Trouble | null {
  const { host } = contact;
  if (context.writer.failing && (host === null || host === context.self)) return { kind: 'notSaved' };
  return host === null ? withoutHost(context, contact.votes) : withHost(context, host, contact.notice, shown);
}

function withHost(context: Context, host: DeviceId, notice: Notice | null, shown: Shown | null): Trouble | null {
  const { game, seats, matchData, peers } = context;
  const members = currentMembers(matchData);
  if (peers.isSilent(host)) return { kind: 'waitingFor', members: members.filter(({ device }) => device === host) };
  const silent = members.filter(({ id }) => notice?.silent.includes(id) && !notice.standIns.includes(id));
  const seated = silent.filter((member) => members.indexOf(member) < seats);
  const voters = matchData.opening?.voters ?? [];
  const shortOfVotes =
    voters.length > 0 &&
    voters.filter((voter) => !silent.some(({ device }) => device === voter)).length < majorityOf(voters);
  if (shortOfVotes) return { kind: 'waitingFor', members: silent };
  // While the view does not say who is asked, every silent seat is named, so that none stands out.
  const toMove = shown?.view?.toMove ?? null;
  const holdsUp =
    game.whenGone.action === 'discard' || (toMove === null ? !shown?.result : seated.includes(members[toMove]));
  if (holdsUp && seated.length > 0) return { kind: 'waitingFor', members: seated };
  return shown?.view ? null : { kind: 'connecting' };
}

function withoutHost(context: Context, votes: boolean): Trouble {
  const { game, matchData, peers, self } = context;
  const members = currentMembers(matchData);
  const holders = [...members, ...(matchData.opening?.members ?? [])];
  const membersOn = (devices: (DeviceId | undefined)[]): Member[] =>
    devices.flatMap((device) => holders.find((member) => member.device === device) ?? []);
  const voters = votersOf(matchData);
  const deal = currentDeal(matchData);
  const lastEpoch = matchData.seen.deal === deal ? matchData.seen.epoch : 0;
  const lastHost = ownerOf(lastEpoch, voters);

  const here = voters.filter((voter) => (voter === self ? votes : canVote(context, voter)));
  if (here.length >= majorityOf(voters)) {
    const statuses = here.flatMap((voter) => peers.statusOf(voter) ?? []);
    const newest = Math.max(matchData.promise, ...statuses.map(({ promise }) => promise ?? 0));
    if (statuses.some(({ role }) => role === 'following') && peers.awakeFor >= GONE_MS) {
      return { kind: 'waitingFor', members: membersOn([ownerOf(newest, voters)]) };
    }
    if (voters.length === 1 || statuses.some(({ role }) => role === 'following')) return { kind: 'connecting' };
    const claimant = newest > lastEpoch ? ownerOf(newest, voters) : here[0];
    return {
      kind: 'takingOver',
      claimant: membersOn([claimant])[0] ?? null,
      formerHost: membersOn([lastHost])[0] ?? null,
    };
  }
  if (peers.awakeFor < GONE_MS) return { kind: 'connecting' };
  const missing = membersOn(voters.filter((voter) => voter !== self && !here.includes(voter)));
  // A host that has just closed the table may only be reloading.
  const justLeft = missing.some(({ device }) => device !== null && !peers.isPresent(device) && !peers.isGone(device));
  return game.whenGone.action === 'discard' || justLeft
    ? { kind: 'waitingFor', members: missing }
    : { kind: 'noMajority', missing, midHand: matchData.opening !== null && currentReveal(matchData) === null };
}

/** Whether the voters who are here would be no majority without this device. */
export function isIndispensable(context: Context): boolean {
  const { matchData, self } = context;
  const voters = votersOf(matchData);
  return voters.includes(self) && voters.filter((voter) => canVote(context, voter)).length < majorityOf(voters);
}

function canVote({ matchData, peers }: Context, voter: DeviceId): boolean {
  const status = peers.statusOf(voter);
  if (!status || status.role === 'ended') return false;
  if (status.deal === currentDeal(matchData)) return status.promise !== null;
  // One who is behind votes once it has the opening, which only a voter can pass on whole.
  return status.deal > currentDeal(matchData) || Boolean(matchData.opening?.sealed);
}
