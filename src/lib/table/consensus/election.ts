import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { DeviceId } from '$lib/net/mesh';
import { RESEND_MS, type Context } from '../context';
import { epochAbove, majorityOf, ownerOf, type Epoch } from './epoch';
import type { Opening } from '../opening';
import type { PeerStatus } from '../peers';
import type { Copy, MessageOf } from '../protocol';
import { openTerm, ownShare, type Term } from '../host/term';
import { isBetter, promise } from './voter';
import { rebuildSecret } from './vault';

const WAIT_PER_RANK_MS = 2000;

interface Claim {
  epoch: Epoch;
  /** Null until this device's own promise is stored. */
  sentAt: number | null;
  grants: Map<DeviceId, MessageOf<'grant'>>;
}

export interface ElectionOwner {
  /** Whether this device hears no host, or only one older than its promise. */
  isLost(): boolean;
  elected(term: Term): void;
}

/** One voter's part in replacing a host that a majority has lost: the bully algorithm, with promises. */
export class Election {
  private claim: Claim | null = null;
  private waitingSince: number | null = null;
  /** Leaves the claimant of the last promise time to finish. */
  private yieldUntil = -Infinity;

  constructor(
    private readonly context: Context,
    private readonly opening: Opening,
    private readonly owner: ElectionOwner,
  ) {}

  receiveClaim(from: DeviceId, epoch: Epoch): void {
    const { matchData, writer, send } = this.context;
    const { deal, voters } = this.opening;
    if (from !== ownerOf(epoch, voters)) return;
    if (!this.owner.isLost()) return;
    if (epoch < matchData.promise) return;
    const share = ownShare(this.context, this.opening);
    if (!share) return;
    if (epoch > matchData.promise) this.giveWay();
    promise(this.context, epoch);
    const grant = { type: 'grant', deal, epoch, copy: matchData.copy, share: bytesToHex(share) } as const;
    writer.afterStored(() => send(from, grant));
  }

  receiveGrant(from: DeviceId, grant: MessageOf<'grant'>): void {
    const { claim } = this;
    if (claim?.epoch !== grant.epoch || !this.opening.voters.includes(from) || claim.grants.has(from)) return;
    claim.grants.set(from, grant);
    if (claim.grants.size >= majorityOf(this.opening.voters)) void this.takeOver(claim);
  }

  review(): void {
    const { clock, matchData, peers, self } = this.context;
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
    const newest = Math.max(matchData.promise, ...[...heard.values()].map(({ promise }) => promise));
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

  private beginClaim(epoch: Epoch): void {
    promise(this.context, epoch);
    const claim: Claim = { epoch, sentAt: null, grants: new Map() };
    this.claim = claim;
    this.context.writer.afterStored(() => this.sendClaim(claim));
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
    const grants = [...claim.grants.values()];
    const best = grants.reduce<Copy | null>((kept, { copy }) => (isBetter(copy, kept) ? copy : kept), null);
    const secret = await rebuildSecret(grants.map(({ share }) => hexToBytes(share))).catch(() => null);
    if (!secret || claim !== this.claim) return;
    const term = openTerm(this.context, { opening: this.opening, epoch: claim.epoch, secret }, best);
    if (!term) return;
    this.standDown();
    this.owner.elected(term);
  }
}
