import type { DeviceId } from '$lib/net/mesh';
import { currentDeal, currentMembers, takesPart } from '../context';
import { FIRST_EPOCH, majorityOf, ownerOf } from './epoch';
import { offerFor } from '../store/match-data';
import { HostRole } from '../host/host-role';
import type { Opening } from '../opening';
import type { Message, Role } from '../protocol';
import type { Secret } from '../sealing';
import { devicesOf } from '../setup';
import type { Term } from '../host/term';
import { votesOn } from './voter';
import { Attendance } from './attendance';
import { Election } from './election';
import { Notices } from './notices';

/** The host's role among several devices, where the host may be another, and may have to be replaced. */
export class SharedHostRole extends HostRole {
  readonly notices = new Notices(this.context);
  /** Null unless this device is one of the hand's voters. */
  private election: Election | null = null;
  private attendance: Attendance | null = null;
  /** Nobody is told of an opening until it is stored. */
  private openingStored = true;

  get votes(): boolean {
    return this.election !== null;
  }

  get role(): Role {
    if (this.hosting) return 'hosting';
    const { matchData, peers } = this.context;
    const host = this.currentHost();
    const status = host === null ? null : peers.statusOf(host);
    if (!status) return 'lost';
    const isOlder = status.deal === currentDeal(matchData) && (status.promise ?? FIRST_EPOCH) < matchData.promise;
    return isOlder ? 'lost' : 'following';
  }

  override begin(): void {
    const { matchData, mesh } = this.context;
    // Those who were missing from a voided hand are not waited for again.
    for (const { id, device } of matchData.setup.sheet && !matchData.opening ? matchData.setup.members : []) {
      if (device !== null && !mesh.health(device).heard) this.standIns.add(id);
    }
    super.begin();
  }

  override resign(): void {
    super.resign();
    this.election?.standDown();
    this.attendance = null;
  }

  /** Of the devices that say they host and could, the one with the newest deal and epoch. */
  override currentHost(): DeviceId | null {
    const { matchData, peers, self } = this.context;
    if (this.hosting) return self;
    const { opening, seen } = matchData;
    const deal = currentDeal(matchData);
    let newest: { device: DeviceId; deal: number; epoch: number } | null = null;
    for (const device of peers.known) {
      const status = peers.statusOf(device);
      if (status?.role !== 'hosting' || !takesPart(matchData, device)) continue;
      const epoch = status.promise ?? FIRST_EPOCH;
      if (status.deal === deal && device !== (opening ? ownerOf(epoch, opening.voters) : matchData.firstHost)) continue;
      if (status.deal === deal && seen.deal === deal && epoch < seen.epoch) continue;
      // An opening may get here before its maker's next heartbeat does.
      if (status.deal < deal && (device !== opening?.voters[0] || status.deal < deal - 1)) continue;
      if (!newest || (status.deal - newest.deal || epoch - newest.epoch) > 0) {
        newest = { device, deal: status.deal, epoch };
      }
    }
    return newest?.device ?? null;
  }

  override open(opening: Opening, secret: Secret | null): void {
    const { seats, writer, matchData, peers } = this.context;
    if (opening.deal <= currentDeal(matchData)) return;
    if (opening.members.length < seats || Math.max(opening.dealer, opening.resting ?? 0) >= seats) return;
    // A voter waits for someone who has its share too.
    if (!opening.sealed && opening.voters.includes(matchData.device) && offerFor(matchData, opening)) return;
    const wasHosting = this.hosting;
    this.openingStored = false;
    super.open(opening, secret);
    this.resume(opening);
    for (const device of devicesOf(currentMembers(matchData))) peers.expect(device);
    this.owner.changed();
    writer.afterStored(() => {
      if (matchData.opening !== opening) return;
      this.openingStored = true;
      if (wasHosting) for (const device of peers.present) this.tellOpening(device);
    });
  }

  /** Whoever hears of an earlier deal replies with the current opening. */
  tellOpening(device: DeviceId): void {
    const { matchData, peers, self, send } = this.context;
    const { opening } = matchData;
    const status = peers.statusOf(device);
    if (!opening || !this.openingStored || !status || status.deal >= opening.deal || !takesPart(matchData, self))
      return;
    send(device, {
      type: 'opening',
      opening: opening.voters.includes(device) ? opening : { ...opening, sealed: null },
    });
  }

  resync(device: DeviceId): void {
    this.founding?.ask(device);
    this.attendance?.tell(device);
    this.host?.resync(device);
  }

  override receive(from: DeviceId, message: Message): void {
    const { matchData } = this.context;
    if (message.type === 'notice') this.notices.receive(from, message.notice);
    else if (message.type === 'standIn') {
      const absent = this.host?.members.find(({ id }) => id === message.member);
      if (absent && takesPart(matchData, from)) this.attendance?.standInFor(absent);
    } else if (message.type !== 'claim' && message.type !== 'grant') super.receive(from, message);
    else if (message.deal !== currentDeal(matchData)) return;
    else if (message.type === 'claim') this.election?.receiveClaim(from, message.epoch);
    else this.election?.receiveGrant(from, message);
  }

  override review(): void {
    if (this.host && !this.hasSupport(this.host.term)) this.resign();
    if (this.host) this.attendance?.review(this.host.members);
    super.review();
    this.election?.review();
  }

  protected override resume(opening: Opening): void {
    const owner = { isLost: () => this.role === 'lost', elected: (term: Term) => this.succeed(term) };
    this.election = votesOn(this.context, opening) ? new Election(this.context, opening, owner) : null;
  }

  protected override takeOffice(term: Term): void {
    this.attendance = new Attendance(this.context, term, this.standIns);
    super.takeOffice(term);
  }

  private succeed(term: Term): void {
    this.standIns.clear();
    for (const id of this.notices.latest?.standIns ?? []) this.standIns.add(id);
    this.takeOffice(term);
    this.owner.changed();
  }

  /** Whether the host still hears a majority that has promised nothing newer. */
  private hasSupport({ epoch, opening }: Term): boolean {
    const { matchData, peers, self } = this.context;
    const supporters = opening.voters.filter((voter) => {
      if (voter === self) return true;
      const status = peers.statusOf(voter);
      if (!status || status.role === 'ended' || status.deal > opening.deal) return false;
      return status.deal < opening.deal || (status.promise !== null && status.promise <= epoch);
    });
    return matchData.promise <= epoch && supporters.length >= majorityOf(opening.voters);
  }
}
