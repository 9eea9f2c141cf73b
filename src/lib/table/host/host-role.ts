import type { DeviceId } from '$lib/net/mesh';
import { currentDeal, type Context } from '../context';
import { Dealer } from './dealer';
import { epochAbove, FIRST_EPOCH } from '../consensus/epoch';
import { Host } from './host';
import { firstLineup } from './lineup';
import type { Opening } from '../opening';
import type { Message } from '../protocol';
import type { Secret } from '../sealing';
import { openLoneTerm, openTerm, type Term } from './term';
import { keepCopy, promise, votesOn } from '../consensus/voter';

export interface HostRoleOwner {
  /** This device's deal, promise or role may have changed. */
  changed(): void;
  stopped(): void;
}

/** A device's part in running the table, hand after hand: it keeps copies, and may host. */
export class HostRole {
  host: Host | null = null;
  /** The members for whom a bot plays while this device hosts, by id. */
  protected readonly standIns = new Set<string>();
  /** Makes the match's first opening. Later ones are the host's. */
  protected founding: Dealer | null = null;

  constructor(
    protected readonly context: Context,
    protected readonly owner: HostRoleOwner,
  ) {}

  get hosting(): boolean {
    return this.host !== null || this.founding !== null;
  }

  begin(): void {
    const { opening, founder, setup } = this.context.matchData;
    if (opening) this.resume(opening);
    else if (founder) {
      this.founding = new Dealer(this.context, firstLineup(setup), {
        lastEntries: new Map(),
        hasStandIn: (device) => setup.members.some((held) => held.device === device && this.standIns.has(held.id)),
        dealt: (first, secret) => this.open(first, secret),
      });
    }
  }

  resign(): void {
    this.host?.resign();
    this.founding?.cancel();
    this.host = this.founding = null;
  }

  currentHost(): DeviceId | null {
    return this.hosting ? this.context.self : null;
  }

  /** Moves on to a committed opening. With its secret, this device hosts the first epoch. */
  open(opening: Opening, secret: Secret | null): void {
    const { writer, matchData } = this.context;
    this.resign();
    matchData.opening = opening;
    matchData.promise = FIRST_EPOCH;
    matchData.copy = null;
    writer.save();
    const term = secret && openTerm(this.context, { opening, epoch: FIRST_EPOCH, secret }, null);
    if (term) this.takeOffice(term);
  }

  receive(from: DeviceId, message: Message): void {
    const { context } = this;
    const { opening } = context.matchData;
    const dealer = this.founding ?? this.host?.dealer;
    if (message.type === 'bring') dealer?.receiveEntries(from, message);
    else if (message.type === 'bytes') dealer?.receiveBytes(from, message);
    else if (message.type === 'stop' && this.founding && from === context.self) this.owner.stopped();
    else if (message.type !== 'copy') this.host?.receive(from, message);
    else if (opening && message.deal === currentDeal(context.matchData) && votesOn(context, opening)) {
      keepCopy(context, opening, from, message.copy);
    }
  }

  review(): void {
    this.founding?.review();
    this.host?.review();
  }

  /** After a reload. With no other voter there is nobody to ask. */
  protected resume(opening: Opening): void {
    const epoch = epochAbove(this.context.matchData.promise, 0);
    const term = openLoneTerm(this.context, opening, epoch);
    promise(this.context, epoch);
    if (term) this.takeOffice(term);
  }

  protected takeOffice(term: Term): void {
    const host = new Host(this.context, term, {
      opened: (opening, secret) => this.open(opening, secret),
      stopped: () => this.owner.stopped(),
      hasStandIn: ({ id }) => this.standIns.has(id),
    });
    this.host = host;
    this.context.writer.afterStored(() => host === this.host && host.begin());
  }
}
