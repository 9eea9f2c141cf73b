import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { DeviceId } from '$lib/net/mesh';
import { RESEND_MS, type Context } from './context';
import { epochAbove, majorityOf, ownerOf, type Epoch } from './epoch';
import { offerFor } from './memory';
import type { Opening } from './opening';
import type { PeerStatus } from './peers';
import type { Copy, MessageOf } from './protocol';
import { Secret } from './sealing';
import { openTerm, type Term } from './term';

const WAIT_PER_RANK_MS = 2000;

interface Claim {
  epoch: Epoch;
  /** Null until this device's own promise is stored. */
  sentAt: number | null;
  grants: Map<DeviceId, MessageOf<'grant'>>;
}

export interface VoterOwner {
  /** Whether this device hears no host, or only one older than its promise. */
  isLost(): boolean;
  elected(term: Term): void;
}

function isBetter(copy: Copy | null, than: Copy | null): boolean {
  if (!copy || !than) return copy !== null;
  return copy.epoch === than.epoch ? copy.length > than.length : copy.epoch > than.epoch;
}

/** One hand's voter: keeps the host's copies, and elects another host when a majority has lost it. */
export class Voter {
  private claim: Claim | null = null;
  private waitingSince: number | null = null;
  /** Leaves the claimant of the last promise time to finish. */
  private yieldUntil = -Infinity;

  private constructor(
    private readonly context: Context,
    private readonly opening: Opening,
    private readonly owner: VoterOwner,
  ) {}

  /** Null for a non-voter. A voter that has lost the bytes it gave may have lost promises too, so it abstains. */
  static of(context: Context, opening: Opening, owner: VoterOwner): Voter | null {
    const votes = opening.sealed && opening.voters.includes(context.self) && offerFor(context.memory, opening);
    return votes ? new Voter(context, opening, owner) : null;
  }

  receiveCopy(from: DeviceId, copy: Copy): void {
    const { memory, journal, send } = this.context;
    if (from !== ownerOf(copy.epoch, this.opening.voters)) return;
    if (copy.epoch < memory.promise) return;
    this.promise(copy.epoch);
    if (isBetter(copy, memory.copy)) {
      memory.copy = copy;
      journal.save();
    }
    const ack = { type: 'ack', deal: this.opening.deal, epoch: copy.epoch, length: copy.length } as const;
    journal.afterStored(() => send(from, ack));
  }

  receiveClaim(from: DeviceId, epoch: Epoch): void {
    const { memory, journal, mesh, self, send } = this.context;
    const { deal, voters, sealed } = this.opening;
    if (from !== ownerOf(epoch, voters)) return;
    if (!this.owner.isLost()) return;
    if (epoch < memory.promise) return;
    const share = mesh.unseal(hexToBytes(sealed?.shares[voters.indexOf(self)] ?? ''));
    if (!share) return;
    this.promise(epoch);
    const grant = { type: 'grant', deal, epoch, copy: memory.copy, share: bytesToHex(share) } as const;
    journal.afterStored(() => send(from, grant));
  }

  receiveGrant(from: DeviceId, grant: MessageOf<'grant'>): void {
    const { claim } = this;
    if (claim?.epoch !== grant.epoch || !this.opening.voters.includes(from) || claim.grants.has(from)) return;
    claim.grants.set(from, grant);
    if (claim.grants.size >= majorityOf(this.opening.voters)) void this.takeOver(claim);
  }

  review(): void {
    const { clock, memory, peers, self } = this.context;
    const { deal, voters } = this.opening;
    if (!this.owner.isLost()) return this.standDown();
    const heard = new Map<DeviceId, PeerStatus & { promise: Epoch }>();
    for (const voter of voters) {
      const status = peers.statusOf(voter);
      if (status?.deal === deal && status.promise !== null) heard.set(voter, { ...status, promise: status.promise });
    }
    const lost = [...heard.values()].filter(({ role }) => role === 'lost');
    if (lost.length + 1 < majorityOf(voters)) return this.standDown();

    const now = clock.now();
    const newest = Math.max(memory.promise, ...[...heard.values()].map(({ promise }) => promise));
    if (this.claim && newest > this.claim.epoch) this.giveWay();
    if (this.claim) return this.repeatClaim(this.claim);
    this.waitingSince ??= now;
    const rank = voters.indexOf(self);
    const above = voters.slice(0, rank).filter((voter) => heard.has(voter)).length;
    if (now >= Math.max(this.yieldUntil, this.waitingSince + above * WAIT_PER_RANK_MS)) {
      this.beginClaim(epochAbove(newest, rank));
    }
  }

  standDown(): void {
    this.claim = null;
    this.waitingSince = null;
  }

  private giveWay(): void {
    this.standDown();
    this.yieldUntil = this.context.clock.now() + WAIT_PER_RANK_MS;
  }

  private promise(epoch: Epoch): void {
    const { memory, journal } = this.context;
    if (epoch <= memory.promise) return;
    memory.promise = epoch;
    journal.save();
    this.giveWay();
  }

  private beginClaim(epoch: Epoch): void {
    this.promise(epoch);
    const claim: Claim = { epoch, sentAt: null, grants: new Map() };
    this.claim = claim;
    this.context.journal.afterStored(() => this.sendClaim(claim));
  }

  private repeatClaim(claim: Claim): void {
    if (claim.sentAt !== null && this.context.clock.now() - claim.sentAt >= RESEND_MS) this.sendClaim(claim);
  }

  private sendClaim(claim: Claim): void {
    if (claim !== this.claim) return;
    claim.sentAt = this.context.clock.now();
    for (const voter of this.opening.voters) {
      if (!claim.grants.has(voter)) {
        this.context.send(voter, { type: 'claim', deal: this.opening.deal, epoch: claim.epoch });
      }
    }
  }

  private async takeOver(claim: Claim): Promise<void> {
    const { game, memory } = this.context;
    const grants = [...claim.grants.values()];
    const best = grants.reduce<Copy | null>((kept, { copy }) => (isBetter(copy, kept) ? copy : kept), null);
    const secret = await Secret.rebuild(grants.map(({ share }) => hexToBytes(share))).catch(() => null);
    if (!secret || claim !== this.claim) return;
    const term = openTerm(game, memory.setup.options, { opening: this.opening, epoch: claim.epoch, secret }, best);
    if (!term) return;
    this.standDown();
    this.owner.elected(term);
  }
}
