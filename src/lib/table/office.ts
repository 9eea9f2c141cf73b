import type { DeviceId } from '$lib/net/mesh';
import { currentDeal, currentMembers, takesPart, type Context } from './context';
import { Dealer } from './dealer';
import { FIRST_EPOCH, ownerOf } from './epoch';
import { Host } from './host';
import { firstLineup } from './lineup';
import type { Opening } from './opening';
import type { Message, Role } from './protocol';
import type { Secret } from './sealing';
import { openTerm, type Term } from './term';
import { Voter } from './voter';

export interface OfficeOwner {
  /** For whom bots stood in, as far as the last host has told. */
  standIns(): string[];
  /** This device's deal, promise or role may have changed. */
  changed(): void;
  stopped(): void;
}

/** A device's part in running the table, hand after hand: voter, host, or neither. */
export class Office {
  host: Host | null = null;
  /** Makes the match's first opening. Later ones are the host's. */
  private founding: Dealer | null = null;
  private voter: Voter | null = null;
  /** Nobody is told of an opening until it is stored. */
  private openingStored = true;

  constructor(
    private readonly context: Context,
    private readonly owner: OfficeOwner,
  ) {}

  begin(): void {
    const { memory, mesh } = this.context;
    if (memory.opening) this.voter = this.voterFor(memory.opening);
    else if (memory.founder) {
      // Those who were missing from a voided hand are not waited for again.
      const missing = memory.setup.members.filter(
        ({ device }) => memory.setup.sheet && device !== null && !mesh.health(device).heard,
      );
      this.founding = new Dealer(this.context, firstLineup(memory.setup), {
        lastEntries: new Map(),
        hasStandIn: (device) => missing.some((member) => member.device === device),
        dealt: (opening, secret) =>
          this.open(
            opening,
            secret,
            missing.map(({ id }) => id),
          ),
      });
    }
  }

  resign(): void {
    this.host?.resign();
    this.founding?.cancel();
    this.voter?.standDown();
    this.host = this.founding = null;
  }

  get hosting(): boolean {
    return this.host !== null || this.founding !== null;
  }

  get votes(): boolean {
    return this.voter !== null;
  }

  get role(): Role {
    if (this.hosting) return 'hosting';
    const { memory, peers } = this.context;
    const host = this.currentHost();
    const status = host === null ? null : peers.statusOf(host);
    if (!status) return 'lost';
    return status.deal === currentDeal(memory) && (status.promise ?? FIRST_EPOCH) < memory.promise
      ? 'lost'
      : 'following';
  }

  /** Of the devices that say they host and could, the one with the newest deal and epoch. */
  currentHost(): DeviceId | null {
    const { memory, peers, self } = this.context;
    if (this.hosting) return self;
    const { opening, seen } = memory;
    const deal = currentDeal(memory);
    let newest: { device: DeviceId; deal: number; epoch: number } | null = null;
    for (const device of peers.known) {
      const status = peers.statusOf(device);
      if (status?.role !== 'hosting' || !takesPart(memory, device)) continue;
      const epoch = status.promise ?? FIRST_EPOCH;
      if (status.deal === deal && device !== (opening ? ownerOf(epoch, opening.voters) : memory.firstHost)) continue;
      if (status.deal === deal && seen.deal === deal && epoch < seen.epoch) continue;
      // An opening may get here before its maker's next heartbeat does.
      if (status.deal < deal && (device !== opening?.voters[0] || status.deal < deal - 1)) continue;
      if (!newest || (status.deal - newest.deal || epoch - newest.epoch) > 0)
        newest = { device, deal: status.deal, epoch };
    }
    return newest?.device ?? null;
  }

  /** Moves on to a committed opening. With its secret, this device hosts the first epoch. */
  open(opening: Opening, secret: Secret | null, standIns: readonly string[]): void {
    const { game, journal, memory, peers } = this.context;
    if (opening.deal <= currentDeal(memory) || opening.members.length < game.seats || opening.dealer >= game.seats)
      return;
    this.resign();
    memory.opening = opening;
    memory.promise = FIRST_EPOCH;
    memory.copy = null;
    journal.save();
    this.openingStored = false;
    this.voter = this.voterFor(opening);
    for (const { device } of currentMembers(memory)) if (device !== null) peers.expect(device);
    const term = secret && openTerm(game, memory.setup.options, { opening, epoch: FIRST_EPOCH, secret }, null);
    const host = term && this.hostFor(term, standIns);
    this.host = host;
    journal.afterStored(() => {
      if (memory.opening !== opening) return;
      this.openingStored = true;
      this.owner.changed();
      if (host && host === this.host) {
        for (const device of peers.present) this.tellOpening(device);
        host.begin();
      }
    });
    this.owner.changed();
  }

  /** Whoever hears of an earlier deal replies with the current opening. */
  tellOpening(device: DeviceId): void {
    const { memory, peers, self, send } = this.context;
    const { opening } = memory;
    const status = peers.statusOf(device);
    if (!opening || !this.openingStored || !status || status.deal >= opening.deal || !takesPart(memory, self)) return;
    if (!opening.voters.includes(device)) send(device, { type: 'opening', opening: { ...opening, sealed: null } });
    else if (opening.sealed) send(device, { type: 'opening', opening });
  }

  resync(device: DeviceId): void {
    this.founding?.ask(device);
    this.host?.resync(device);
  }

  receive(from: DeviceId, message: Message): void {
    const dealer = this.founding ?? this.host?.dealer;
    if (message.type === 'bring') return dealer?.receiveEntries(from, message);
    if (message.type === 'bytes') return dealer?.receiveBytes(from, message);
    if (message.type === 'stop' && this.founding && from === this.context.self) return this.owner.stopped();
    if (message.type !== 'copy' && message.type !== 'claim' && message.type !== 'grant') {
      return this.host?.receive(from, message);
    }
    if (message.deal !== currentDeal(this.context.memory)) return;
    if (message.type === 'copy') this.voter?.receiveCopy(from, message.copy);
    else if (message.type === 'claim') this.voter?.receiveClaim(from, message.epoch);
    else this.voter?.receiveGrant(from, message);
  }

  review(): void {
    if (this.host && !this.host.replicator.hasSupport()) this.resign();
    this.founding?.review();
    this.host?.review();
    this.voter?.review();
  }

  private voterFor(opening: Opening): Voter | null {
    return Voter.of(this.context, opening, {
      isLost: () => this.role === 'lost',
      elected: (term) => {
        const host = this.hostFor(term, this.owner.standIns());
        this.host = host;
        this.owner.changed();
        if (host === this.host) host.begin();
      },
    });
  }

  private hostFor(term: Term, standIns: readonly string[]): Host {
    const host: Host = new Host(this.context, term, standIns, {
      opened: (opening, secret) => this.open(opening, secret, host.attendance.standingIn),
      stopped: () => this.owner.stopped(),
    });
    return host;
  }
}
