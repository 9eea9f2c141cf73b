import type { DeviceId } from '$lib/net/mesh';
import { RESEND_MS, type Context } from '../context';
import { majorityOf } from './epoch';
import { sealLog, type Log } from '../log';
import type { Copy, MessageOf } from '../protocol';
import type { Term } from '../host/term';

interface Proposal {
  copy: Copy;
  acks: Set<DeviceId>;
  sentAt: number;
  /** Null once it has been called. */
  committed: (() => void) | null;
}

/** Commits a host's log, one entry at a time, by having a majority of the voters store it. */
export class Replicator {
  private latest: Proposal | null = null;

  constructor(
    private readonly context: Context,
    private readonly term: Term,
  ) {}

  get busy(): boolean {
    return this.latest === null || this.latest.committed !== null;
  }

  propose(log: Log, committed: () => void): void {
    const { clock, vault } = this.context;
    const { epoch, opening, secret } = this.term;
    const copy = { epoch, length: log.length, sealed: sealLog(vault, secret, log) };
    this.latest = { copy, acks: new Set(), sentAt: clock.now(), committed };
    for (const voter of opening.voters) this.sendCopy(voter);
  }

  sendCopy(device: DeviceId): void {
    const { deal, voters } = this.term.opening;
    if (!this.latest || this.latest.acks.has(device) || !voters.includes(device)) return;
    if (device !== this.context.self && this.context.peers.statusOf(device)?.deal !== deal) return;
    this.context.send(device, { type: 'copy', deal, copy: this.latest.copy });
  }

  receiveAck(from: DeviceId, ack: MessageOf<'ack'>): void {
    const { latest } = this;
    const { voters } = this.term.opening;
    if (!latest || !voters.includes(from)) return;
    if (ack.epoch !== latest.copy.epoch || ack.length !== latest.copy.length) return;
    latest.acks.add(from);
    const { committed } = latest;
    if (!committed || latest.acks.size < majorityOf(voters)) return;
    latest.committed = null;
    committed();
  }

  /** A voter drops its answer while it does not hear the host, so the copy goes again. */
  review(): void {
    const { clock, mesh } = this.context;
    if (!this.latest?.committed || clock.now() - this.latest.sentAt < RESEND_MS) return;
    this.latest.sentAt = clock.now();
    for (const voter of this.term.opening.voters) if (mesh.health(voter).stalledFor < RESEND_MS) this.sendCopy(voter);
  }
}
