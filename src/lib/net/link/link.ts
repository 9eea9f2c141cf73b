import { Allowance } from '../allowance';
import type { Clock } from '../clock';
import { type BeatFrame, type Frame, frameSchema, MOST_FRAME_LENGTH } from './frames';
import { type Greeted, isGreeting } from './greeting';
import { parseJson } from '$lib/core/json';
import type { LinkHealth } from '../mesh';
import { Pulse } from './pulse';
import {
  isCarrierFrame,
  MOST_CARRIER_FRAME_LENGTH,
  type CarrierFrame,
  carrierFrameSchema,
} from '../routes/carrier-frames';
import { isBetter } from '../routes/route';
import { Stream } from './stream';
import type { Path } from '../transport';

/** Two connections made within this time were dialled at once, and both ends must keep the same one. */
const CROSSED_WITHIN = 2000;
/** A connection that has missed no more than one heartbeat. */
const LIVELY_WITHIN = 2500;
const CUT_OFF_FOR = 60_000;
/** Each is so many at once, then so many a second. */
const FRAMES = [1000, 300] as const;
const CHARACTERS = [4_000_000, 1_000_000] as const;
const FAULTS = [20, 0.2] as const;
/** Counted apart, and the excess merely dropped: a carrier is not to blame for how much others send through it. */
const CARRIER_FRAMES = [1600, 400] as const;
const CARRIER_CHARACTERS = [4_000_000, 800_000] as const;

export interface LinkHooks {
  /** False if the message is malformed. */
  deliver(topic: string, message: unknown): boolean;
  statuses(): Record<string, unknown>;
  /** False if one of them is malformed. */
  receiveStatuses(statuses: Record<string, unknown>): boolean;
  receiveCarrierFrame(frame: CarrierFrame, length: number): void;
  streamStarted(): void;
  hearingChanged(heard: boolean): void;
  disconnected(): void;
  /** Lets the mesh notice that its timers ran late, before anyone is blamed for the silence. */
  catchUp(): void;
}

/** All that goes on with one other device: a stream and a pulse, over whichever connection is the newest. */
export class Link {
  private current: (Greeted & { since: number; answered: boolean; doubtedUpTo: number }) | null = null;
  private stream: Stream | null = null;
  private readonly pulse: Pulse;
  private readonly frames = new Allowance(...FRAMES);
  private readonly characters = new Allowance(...CHARACTERS);
  private readonly faults = new Allowance(...FAULTS);
  private readonly carrierFrames = new Allowance(...CARRIER_FRAMES);
  private readonly carrierCharacters = new Allowance(...CARRIER_CHARACTERS);
  private cutOffUntil = -Infinity;

  constructor(
    private readonly clock: Clock,
    silentSince: number,
    private readonly hooks: LinkHooks,
  ) {
    this.pulse = new Pulse(clock, silentSince, hooks);
  }

  get streamId(): string | null {
    return this.stream?.id ?? null;
  }

  get isCutOff(): boolean {
    return this.clock.now() < this.cutOffUntil;
  }

  get health(): LinkHealth {
    const { heard, silentFor, roundTrip } = this.pulse;
    return { heard, silentFor, stalledFor: this.stream?.stalledFor ?? 0, roundTrip };
  }

  /** For how long the connection has given no sign of life. Infinite if there is none. */
  get quietFor(): number {
    if (!this.current || this.pulse.echoed <= this.current.doubtedUpTo) return Infinity;
    return Math.min(this.pulse.silentFor, this.clock.now() - this.current.since);
  }

  /** Null if there is no connection. */
  get path(): Path | null {
    return this.current?.connection.path ?? null;
  }

  get isDirect(): boolean {
    return this.path?.kind === 'direct';
  }

  /** Whether the links of others may run through this one. */
  get canCarry(): boolean {
    return this.isDirect && this.quietFor < LIVELY_WITHIN;
  }

  /** A connection always gives way to one on a better path, and to one on a worse only when it has gone quiet. */
  prefers(connectionId: string, { kind }: Path): boolean {
    if (!this.current) return true;
    const present = this.current.connection.path.kind;
    if (kind !== present) return isBetter(kind, present) || this.quietFor >= LIVELY_WITHIN;
    return this.clock.now() - this.current.since > CROSSED_WITHIN || connectionId < this.current.id;
  }

  attach(greeted: Greeted): void {
    this.disconnect();
    this.current = { ...greeted, since: this.clock.now(), answered: false, doubtedUpTo: -1 };
    greeted.connection.listen({ receive: (text) => this.receive(text), closed: () => this.hangUp() });
    const isNew = greeted.stream !== this.stream?.id;
    if (isNew) {
      this.stream = new Stream(greeted.stream, this.clock, (text) => this.current?.connection.send(text));
      this.pulse.streamChanged();
    }
    this.stream?.connectionChanged();
    this.beat();
    if (isNew) this.hooks.streamStarted();
  }

  /** Without a stream the message is dropped: when one starts, every topic sends its current state. */
  send(topic: string, message: unknown): void {
    if (!this.stream?.isFull) return this.stream?.send(topic, message);
    this.stream = null;
    this.hangUp();
  }

  sendCarrierFrame(frame: CarrierFrame): void {
    if (this.isDirect) this.current?.connection.send(JSON.stringify(frame));
  }

  tick(): void {
    this.beat();
    if (this.pulse.heard) this.stream?.repeatOverdue();
  }

  /** Counts the connection as dead until a heartbeat sent from now on comes back. */
  doubt(): void {
    if (this.current) this.current.doubtedUpTo = this.pulse.beat;
  }

  restartClocks(): void {
    this.pulse.restartClock();
    this.stream?.restartClocks();
  }

  hangUp(): void {
    this.disconnect();
    this.hooks.disconnected();
  }

  close(): void {
    this.disconnect();
    this.stream = null;
    this.pulse.stop();
  }

  private disconnect(): void {
    this.current?.connection.close();
    this.current = null;
  }

  private beat(): void {
    const { current, stream } = this;
    if (!current || !stream) return;
    const statuses = this.hooks.statuses();
    const frame: Frame = ['b', ...this.pulse.nextBeat(), stream.sent, stream.delivered, statuses];
    current.connection.send(JSON.stringify(frame));
  }

  private receive(text: string): void {
    const { current, stream } = this;
    if (!current || !stream) return;
    this.hooks.catchUp();
    const now = this.clock.now();
    if (isCarrierFrame(text)) return this.receiveCarrierFrame(text, now);
    if (!this.frames.spend(now) || !this.characters.spend(now, text.length)) return this.noteFault();
    if (isGreeting(text)) return this.repeatAcceptance();

    const frame = parseJson(frameSchema, text, MOST_FRAME_LENGTH);
    if (frame?.[0] === 'a') {
      stream.acknowledged(frame[1], frame[2]);
    } else if (frame?.[0] === 'b' && stream.isPossible(frame[4])) {
      this.receiveBeat(stream, frame);
    } else if (frame?.[0] === 'm' && stream.isPossible(frame[1])) {
      for (const [, , topic, message] of stream.receive(frame)) {
        if (this.stream === stream && !this.hooks.deliver(topic, message)) this.noteFault();
      }
    } else {
      this.noteFault();
    }
  }

  private receiveCarrierFrame(text: string, now: number): void {
    if (!this.carrierFrames.spend(now) || !this.carrierCharacters.spend(now, text.length)) return;
    const frame = this.isDirect && parseJson(carrierFrameSchema, text, MOST_CARRIER_FRAME_LENGTH);
    if (frame) this.hooks.receiveCarrierFrame(frame, text.length);
    else this.noteFault();
  }

  /** A word of the greeting came late or again. */
  private repeatAcceptance(): void {
    const { current } = this;
    if (current?.acceptance && !current.answered) current.connection.send(current.acceptance);
  }

  private receiveBeat(stream: Stream, [, beat, echo, held, sent, delivered, statuses]: BeatFrame): void {
    if (!this.pulse.receiveBeat(beat)) return;
    stream.acknowledged(delivered, []);
    stream.expect(sent);
    // Echoing the first at once makes a new connection heard in one round trip.
    if (this.current && !this.current.answered) {
      this.current.answered = true;
      this.beat();
    }
    if (!this.hooks.receiveStatuses(statuses)) this.noteFault();
    if (this.stream === stream) this.pulse.receiveEcho(echo, held);
  }

  private noteFault(): void {
    if (this.faults.spend(this.clock.now())) return;
    this.cutOffUntil = this.clock.now() + CUT_OFF_FOR;
    this.stream = null;
    this.hangUp();
  }
}
