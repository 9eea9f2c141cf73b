import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Cancel, Clock, RandomBytes } from '../clock';
import { deviceIdSchema, type Identity } from '../identity';
import { parseJson } from '$lib/core/json';
import type { DeviceId } from '../mesh';
import type { Connection } from '../transport';

/** Raise it with any change to a message or to the rules of a game. */
export const PROTOCOL_VERSION = 4;

const MOST_GREETING_LENGTH = 1000;
const MOST_FRAMES = 600;
const REPEAT_EVERY = 400;
const GIVE_UP_AFTER = 10_000;
/** Time for a refusal to leave before the connection is closed under it. */
const LINGER = 1000;

const REFUSALS = [
  'full',
  'locked',
  'removed',
  'declined',
  'busy',
  'otherRoom',
  'stranger',
  'cutOff',
  'duplicate',
  'self',
] as const;
export type Refusal = (typeof REFUSALS)[number];
/** Null lets the device in. `wait` has it ask again while a person decides. */
export type Admission = Refusal | 'wait' | null;
export type GreetingFailure = Refusal | 'weMustUpdate' | 'theyMustUpdate' | 'broken';

/** What a device shows at the gate. */
export interface Credentials {
  /** Shows that it belongs to the room, or was invited. */
  pass: string | null;
  /** How a newcomer introduces itself, for the gate to read. */
  card?: unknown;
}

const token = v.pipe(v.string(), v.maxLength(128));
/** This much of a greeting stays the same in every version. */
const anyHello = { type: v.literal('hello'), version: v.number() };
const greetingSchema = v.union([
  v.object({
    ...anyHello,
    device: deviceIdSchema,
    challenge: token,
    pass: v.nullable(token),
    card: v.optional(v.unknown()),
    signature: v.optional(token),
  }),
  v.object({ type: v.literal('proof'), signature: token, stream: v.nullable(token) }),
  v.object({ type: v.literal('accept'), stream: token }),
  v.object({ type: v.literal('wait') }),
  v.object({ type: v.literal('refuse'), reason: v.picklist(REFUSALS) }),
  v.object(anyHello),
]);
type GreetingFrame = v.InferOutput<typeof greetingSchema>;
type Hello = Extract<GreetingFrame, { challenge: string }>;

export function isGreeting(text: string): boolean {
  return text.startsWith('{') && parseJson(greetingSchema, text, MOST_GREETING_LENGTH) !== null;
}

/** A connection whose other end has proved its key. */
export interface Greeted {
  connection: Connection;
  device: DeviceId;
  /** The same at both ends, and never used again. */
  id: string;
  /** The stream that both ends had, or else `id`, for a new one. */
  stream: string;
  /** To send again if the dialler, who missed it, repeats its proof. */
  acceptance: string | null;
}

export interface Greeter {
  clock: Clock;
  randomBytes: RandomBytes;
  identity: Identity;
  version: number;
  credentials: Credentials;
  admit(device: DeviceId, credentials: Credentials): Admission;
  streamWith(device: DeviceId): string | null;
  /** False if the link keeps the connection that it has. */
  prefers(device: DeviceId, connectionId: string): boolean;
  /** The other end has asked us to wait. */
  waiting(): void;
  succeeded(greeted: Greeted): void;
  failed(failure: GreetingFailure): void;
}

/**
 * The dialler says hello; the answerer says hello and signs; the dialler signs and names its stream; the answerer
 * accepts, refuses or says to wait. The dialler repeats its last word until answered.
 */
export class Greeting {
  private readonly challenge: string;
  private other: Hello | null = null;
  private lastSaid = '';
  private frames = 0;
  private cancelRepeat: Cancel | null = null;
  private cancelDeadline: Cancel | null = null;
  private isProved = false;

  constructor(
    private readonly connection: Connection,
    private readonly role: 'dialler' | 'answerer',
    private readonly greeter: Greeter,
  ) {
    this.challenge = bytesToHex(greeter.randomBytes(16));
    this.restartDeadline();
    connection.listen({ receive: (text) => this.receive(text), closed: () => this.fail('broken') });
    if (role === 'answerer') return;
    this.say(this.ownHello());
    this.repeatLater();
  }

  cancel(): void {
    this.stopTimers();
    this.connection.close();
  }

  private receive(text: string): void {
    if (++this.frames > MOST_FRAMES) return this.fail('broken');
    // Anything else is an early frame of the stream, which will be asked for again.
    const frame = parseJson(greetingSchema, text, MOST_GREETING_LENGTH);
    if (frame?.type === 'hello' && frame.version !== this.greeter.version) {
      const failure = frame.version > this.greeter.version ? 'weMustUpdate' : 'theyMustUpdate';
      this.fail(failure, this.role === 'answerer' ? { type: 'hello', version: this.greeter.version } : null);
    } else if (frame && this.role === 'dialler') {
      this.receiveAsDialler(frame);
    } else if (frame) {
      this.receiveAsAnswerer(frame);
    }
  }

  private receiveAsDialler(frame: GreetingFrame): void {
    // Only a device that has proved its key is believed about who may be in the room.
    if (frame.type === 'refuse') return this.fail(this.other || frame.reason === 'self' ? frame.reason : 'broken');
    if ('challenge' in frame && !this.other) {
      if (!this.isSigned(frame, frame.signature ?? '')) return this.fail('broken');
      const refusal = this.greeter.admit(frame.device, frame);
      if (refusal) return this.fail(refusal === 'otherRoom' ? refusal : 'stranger');
      this.other = frame;
      this.say({ type: 'proof', signature: this.sign(frame), stream: this.greeter.streamWith(frame.device) });
    } else if (frame.type === 'wait' && this.other) {
      this.restartDeadline();
      this.greeter.waiting();
    } else if (frame.type === 'accept' && this.other) {
      const { device } = this.other;
      const id = this.challenge + this.other.challenge;
      if (frame.stream !== id && frame.stream !== this.greeter.streamWith(device)) return this.fail('broken');
      if (!this.greeter.prefers(device, id)) return this.fail('duplicate');
      this.succeed({ device, id, stream: frame.stream, acceptance: null });
    }
  }

  private receiveAsAnswerer(frame: GreetingFrame): void {
    if ('challenge' in frame) {
      if (frame.device === this.greeter.identity.id) return this.refuse('self');
      if (this.other) return this.connection.send(this.lastSaid);
      this.other = frame;
      this.say({ ...this.ownHello(), signature: this.sign(frame) });
    } else if (frame.type === 'proof' && this.other) {
      const { device, challenge } = this.other;
      this.isProved ||= this.isSigned(this.other, frame.signature);
      if (!this.isProved) return this.fail('broken');
      const id = challenge + this.challenge;
      const refusal = this.greeter.admit(device, this.other) ?? (this.greeter.prefers(device, id) ? null : 'duplicate');
      if (refusal === 'wait') {
        this.restartDeadline();
        return this.say({ type: 'wait' });
      }
      if (refusal) return this.refuse(refusal);
      const stream = frame.stream !== null && frame.stream === this.greeter.streamWith(device) ? frame.stream : id;
      this.say({ type: 'accept', stream });
      this.succeed({ device, id, stream, acceptance: this.lastSaid });
    }
  }

  private ownHello(): Hello {
    const { version, identity, credentials } = this.greeter;
    return { type: 'hello', version, device: identity.id, challenge: this.challenge, ...credentials };
  }

  /** With both fingerprints under the signature, it is worth nothing on any other connection. */
  private sign(other: Hello): string {
    const { own, other: far } = this.connection.fingerprints;
    return this.greeter.identity.sign(JSON.stringify(['greeting', other.device, other.challenge, own, far]));
  }

  private isSigned(other: Hello, signature: string): boolean {
    const { identity } = this.greeter;
    const { own, other: far } = this.connection.fingerprints;
    const text = JSON.stringify(['greeting', identity.id, this.challenge, far, own]);
    return other.device !== identity.id && identity.isSigned(text, signature, other.device);
  }

  private say(frame: GreetingFrame): void {
    this.lastSaid = JSON.stringify(frame);
    this.connection.send(this.lastSaid);
  }

  private restartDeadline(): void {
    this.cancelDeadline?.();
    this.cancelDeadline = this.greeter.clock.after(GIVE_UP_AFTER, () => this.fail('broken'));
  }

  private repeatLater(): void {
    this.cancelRepeat = this.greeter.clock.after(REPEAT_EVERY, () => {
      this.connection.send(this.lastSaid);
      this.repeatLater();
    });
  }

  private succeed(greeted: Omit<Greeted, 'connection'>): void {
    this.stopTimers();
    this.greeter.succeeded({ ...greeted, connection: this.connection });
  }

  private refuse(reason: Refusal): void {
    this.fail(reason, { type: 'refuse', reason });
  }

  private fail(failure: GreetingFailure, lastWord: GreetingFrame | null = null): void {
    this.stopTimers();
    if (lastWord) {
      this.say(lastWord);
      this.connection.listen({ receive() {}, closed() {} });
      this.greeter.clock.after(LINGER, () => this.connection.close());
    } else {
      this.connection.close();
    }
    this.greeter.failed(failure);
  }

  private stopTimers(): void {
    this.cancelDeadline?.();
    this.cancelRepeat?.();
  }
}
