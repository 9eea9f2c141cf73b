import { bytesToHex } from '@noble/hashes/utils.js';
import type { DeviceId } from '$lib/net/mesh';
import { RESEND_MS, type Context } from '../context';
import { majorityOf } from '../consensus/epoch';
import { sealStart, type Start } from '../log';
import { type Lineup, type Opening, statementOf, termsOf, type Pledge } from '../opening';
import { GONE_MS } from '../peers';
import type { MessageOf } from '../protocol';
import { Secret, SECRET_BYTES } from '../sealing';
import { devicesOf } from '../setup';
import type { Member } from '../table';

const ANSWER_MS = 6000;
const FEWEST_VOTERS = 3;

export interface DealerOwner {
  /** What each member played the last hand with, by id, for those who bring nothing now. */
  lastEntries: Map<string, unknown>;
  hasStandIn(device: DeviceId): boolean;
  dealt(opening: Opening, secret: Secret): void;
}

/** Opens a hand: collects what the seats bring, commits to it and a secret, collects the guests' bytes, and shuffles. */
export class Dealer {
  private phase: 'entries' | 'bytes' | 'sealing' | 'cancelled' = 'entries';
  private readonly secret: Secret;
  private readonly seated: Member[];
  private readonly brought = new Map<string, unknown>();
  private readonly pledged = new Map<DeviceId, string>();
  private readonly given = new Map<DeviceId, MessageOf<'bytes'>>();
  /** The devices that this phase asks, the host first, and those of them that have answered. */
  private asked: DeviceId[];
  private answered = new Set<DeviceId>();
  private readonly refused = new Set<DeviceId>();
  private entries: unknown[] = [];
  private hash = '';
  private pledges: Pledge[] = [];
  private terms = '';
  private phaseBegan = 0;
  private sentAt = 0;

  constructor(
    private readonly context: Context,
    private readonly lineup: Lineup,
    private readonly owner: DealerOwner,
  ) {
    this.secret = new Secret(context.randomBytes(SECRET_BYTES));
    this.seated = lineup.members.slice(0, context.seats);
    this.asked = [...new Set([context.self, ...devicesOf(this.seated)])];
    this.begin('entries');
  }

  cancel(): void {
    this.phase = 'cancelled';
  }

  ask(device: DeviceId): void {
    if (!this.asked.includes(device) || this.answered.has(device)) return;
    const { deal } = this.lineup;
    if (this.phase === 'entries') this.context.send(device, { type: 'call', deal });
    if (this.phase === 'bytes') this.context.send(device, { type: 'ask', deal, hash: this.hash, terms: this.terms });
  }

  receiveEntries(from: DeviceId, { deal, entries, pledge }: MessageOf<'bring'>): void {
    const { game, matchData, send } = this.context;
    if (this.phase !== 'entries' || deal !== this.lineup.deal || this.answered.has(from)) return;
    for (const [seat, { id, device }] of this.seated.entries()) {
      if (device !== from || !Object.hasOwn(entries, id)) continue;
      const entry = game.parseEntry(matchData.setup.options, entries[id], seat);
      if (entry.ok) this.brought.set(id, entry.value);
      else {
        this.refused.add(from);
        send(from, { type: 'refusal', deal, step: null, problem: entry.problem });
      }
    }
    // No entry can stand in for a drafted one, so its player is asked again.
    const lacksEntry = ({ id, device }: Member): boolean =>
      device === from && !this.brought.has(id) && !this.owner.lastEntries.has(id);
    if (matchData.setup.lots && this.seated.some(lacksEntry)) return;
    this.answered.add(from);
    this.pledged.set(from, pledge);
  }

  receiveBytes(from: DeviceId, answer: MessageOf<'bytes'>): void {
    const { matchData, mesh } = this.context;
    const { hash, bytes, signature } = answer;
    if (this.phase !== 'bytes' || hash !== this.hash || this.answered.has(from)) return;
    this.answered.add(from);
    const statement = statementOf(matchData.setup.id, { deal: this.lineup.deal, hash, terms: this.terms }, bytes);
    // Passed on, a false signature would make an honest host look like a cheat.
    if (mesh.isSigned(statement, signature, from)) this.given.set(from, answer);
    else this.refused.add(from);
  }

  review(): void {
    if (this.phase !== 'entries' && this.phase !== 'bytes') return;
    if (this.asked.some((device) => this.awaits(device))) {
      if (this.context.clock.now() - this.sentAt >= RESEND_MS) this.askAll();
      return;
    }
    this.asked = this.asked.filter((device) => this.answered.has(device) && !this.refused.has(device));
    if (this.phase === 'entries') this.commit();
    else void this.shuffle();
  }

  private awaits(device: DeviceId): boolean {
    const { clock, game, peers, self } = this.context;
    if (this.answered.has(device)) return false;
    // A game that no bot can stand in for is not dealt without a player's own entry.
    if (device === self || (this.phase === 'entries' && game.whenGone.action === 'discard')) return true;
    if (this.owner.hasStandIn(device) || peers.silence(device) >= GONE_MS) return false;
    return Math.min(clock.now() - this.phaseBegan, peers.awakeFor) < ANSWER_MS;
  }

  private begin(phase: 'entries' | 'bytes'): void {
    this.phase = phase;
    this.phaseBegan = this.context.clock.now();
    this.answered = new Set();
    this.askAll();
  }

  private askAll(): void {
    this.sentAt = this.context.clock.now();
    for (const device of this.asked) this.ask(device);
  }

  private commit(): void {
    const { game, matchData } = this.context;
    const known = new Map([...this.owner.lastEntries, ...Object.entries(matchData.entries), ...this.brought]);
    this.entries = this.seated.map(({ id }) => known.get(id) ?? game.defaultEntry(matchData.setup.options));
    this.hash = this.secret.commitment(this.entries);
    this.pledges = this.ofGuests(this.pledged);
    this.terms = termsOf(this.lineup, this.pledges);
    this.begin('bytes');
  }

  /** The host's own bytes stay out: its secret is its part. */
  private ofGuests<Answer>(answers: Map<DeviceId, Answer>): [DeviceId, Answer][] {
    return [...answers].filter(([device]) => device !== this.context.self && this.asked.includes(device));
  }

  private async shuffle(): Promise<void> {
    const { mesh, matchData, self, vault } = this.context;
    const { lineup, secret, hash } = this;
    this.phase = 'sealing';
    const voters = this.asked.length >= FEWEST_VOTERS ? this.asked : [self];
    const given = this.ofGuests(this.given);
    const bytes = given.map(([device, answer]): [DeviceId, string] => [device, answer.bytes]);
    const proof = { pledges: this.pledges, signatures: given.map(([, { signature }]) => signature) };
    const preset = lineup.deal === 0 ? matchData.preset : null;
    const start: Start = { entries: this.entries, ...(preset ?? { dealt: this.deal(bytes), moves: [] }) };
    const shares = await vault.share(secret, voters.length, majorityOf(voters));
    if (this.phase !== 'sealing') return;
    const sealed = {
      shares: shares.map((share, rank) => bytesToHex(mesh.sealTo(voters[rank], share))),
      start: sealStart(vault, secret, start),
    };
    this.owner.dealt({ ...lineup, voters, hash, bytes, proof, preset: preset !== null, sealed }, secret);
  }

  private deal(bytes: Opening['bytes']): Start['dealt'] {
    const { game, matchData } = this.context;
    const random = this.secret.shuffler(bytes.map(([, given]) => given));
    return game.writeDeal(
      game.deal(matchData.setup.options, this.entries, this.lineup.dealer, random, this.lineup.resting),
    );
  }
}
