import type { Clock } from '../clock';
import { type Frame, MOST_FRAME_LENGTH, MOST_WAITING, type MessageFrame } from './frames';

/** Longer than an acknowledgement takes that rides on the next heartbeat. */
const REPEAT_AFTER = 1500;
/** However often it is asked for, a message is not sent faster than this. */
const LEAST_REPEAT_GAP = 200;
const ACKNOWLEDGE_EVERY = 32;

interface Waiting {
  text: string;
  queuedAt: number;
  /** -Infinity until it has been sent again. */
  repeatedAt: number;
}

/** Numbered messages both ways, delivered once and in order by selective repeat. It outlives a connection. */
export class Stream {
  /** The number of the latest message sent, and of the latest delivered. Both count from 1. */
  sent = 0;
  delivered = 0;
  private readonly waiting = new Map<number, Waiting>();
  private readonly early = new Map<number, MessageFrame>();
  private latestKnown = 0;
  private gapSince: number | null = null;

  constructor(
    readonly id: string,
    private readonly clock: Clock,
    private readonly transmit: (text: string) => void,
  ) {}

  get isFull(): boolean {
    return this.waiting.size >= MOST_WAITING;
  }

  get stalledFor(): number {
    const now = this.clock.now();
    const [oldest] = this.waiting.values();
    return now - Math.min(oldest?.queuedAt ?? now, this.gapSince ?? now);
  }

  send(topic: string, message: unknown): void {
    const text = JSON.stringify(['m', this.sent + 1, topic, message] satisfies Frame);
    if (text.length > MOST_FRAME_LENGTH) throw new RangeError(`A message on ${topic} is too long to send.`);
    const now = this.clock.now();
    this.waiting.set(++this.sent, { text, queuedAt: now, repeatedAt: -Infinity });
    this.transmit(text);
  }

  /** Whether an honest sender could have reached this number. */
  isPossible(number: number): boolean {
    return number <= this.delivered + MOST_WAITING;
  }

  /** Takes a message in, and gives those that are now due, in order. */
  receive(frame: MessageFrame): MessageFrame[] {
    const number = frame[1];
    if (number <= this.delivered) return [];
    this.early.set(number, frame);

    const due: MessageFrame[] = [];
    for (let next; (next = this.early.get(this.delivered + 1));) {
      this.early.delete(++this.delivered);
      due.push(next);
    }
    if (due.length > 0) this.gapSince = null;
    this.askFor(this.latestKnown + 1, number);
    if (due.some((message) => message[1] % ACKNOWLEDGE_EVERY === 0)) this.acknowledge([]);
    return due;
  }

  /** A heartbeat said that the other side has sent this many. */
  expect(latest: number): void {
    this.askFor(this.delivered + 1, latest);
  }

  acknowledged(upTo: number, missing: readonly number[]): void {
    for (const number of this.waiting.keys()) {
      if (number > upTo) break;
      this.waiting.delete(number);
    }
    for (const number of missing) this.repeat(this.waiting.get(number), LEAST_REPEAT_GAP);
  }

  /** Only the oldest: those after it may well have arrived, and the receiver will ask if not. */
  repeatOverdue(): void {
    const [oldest] = this.waiting.values();
    if (oldest && this.clock.now() - oldest.queuedAt >= REPEAT_AFTER) this.repeat(oldest, REPEAT_AFTER);
  }

  /** What went into an old connection is repeated as soon as it is asked for. */
  connectionChanged(): void {
    for (const message of this.waiting.values()) message.repeatedAt = -Infinity;
  }

  restartClocks(): void {
    const now = this.clock.now();
    for (const message of this.waiting.values()) message.queuedAt = now;
    if (this.gapSince !== null) this.gapSince = now;
  }

  private repeat(message: Waiting | undefined, gap: number): void {
    const now = this.clock.now();
    if (!message || now - message.repeatedAt < gap) return;
    message.repeatedAt = now;
    this.transmit(message.text);
  }

  private askFor(first: number, last: number): void {
    this.latestKnown = Math.max(this.latestKnown, last);
    if (this.latestKnown > this.delivered) this.gapSince ??= this.clock.now();
    const missing: number[] = [];
    for (let number = Math.max(first, this.delivered + 1); number <= last; number++) {
      if (!this.early.has(number)) missing.push(number);
    }
    if (missing.length > 0) this.acknowledge(missing);
  }

  private acknowledge(missing: number[]): void {
    this.transmit(JSON.stringify(['a', this.delivered, missing] satisfies Frame));
  }
}
