import type { Cancel, Clock } from '../clock';

export const HEARTBEAT_EVERY = 1000;
const HEARD_FOR = 6000;
const BEATS_REMEMBERED = 16;

/** Whether one device is heard: it must echo our heartbeats, so a one-way link is down at both ends. */
export class Pulse {
  heard = false;
  roundTrip: number | null = null;
  /** The number of our latest heartbeat, and of the latest that came back. */
  beat = 0;
  echoed = 0;
  private otherBeat = 0;
  private otherBeatAt = 0;
  private readonly sentAt: number[] = [];
  private cancelDeadline: Cancel | null = null;

  constructor(
    private readonly clock: Clock,
    private echoedAt: number,
    private readonly hooks: { catchUp(): void; hearingChanged(heard: boolean): void },
  ) {}

  get silentFor(): number {
    return this.clock.now() - this.echoedAt;
  }

  /** The next heartbeat's number, the number that it echoes, and for how long that was held. */
  nextBeat(): [number, number, number] {
    const now = this.clock.now();
    this.sentAt[++this.beat % BEATS_REMEMBERED] = now;
    return [this.beat, this.otherBeat, Math.round(now - this.otherBeatAt)];
  }

  /** False for a heartbeat no newer than the last. */
  receiveBeat(beat: number): boolean {
    if (beat <= this.otherBeat) return false;
    this.otherBeat = beat;
    this.otherBeatAt = this.clock.now();
    return true;
  }

  receiveEcho(echo: number, held: number): void {
    if (echo <= this.echoed || echo > this.beat) return;
    this.echoed = echo;
    this.echoedAt = this.clock.now();
    if (this.beat - echo < BEATS_REMEMBERED) {
      const sample = Math.max(0, this.echoedAt - this.sentAt[echo % BEATS_REMEMBERED] - held);
      this.roundTrip = (sample + (this.roundTrip ?? sample)) / 2;
    }
    if (this.heard) return;
    this.heard = true;
    this.watch();
    this.hooks.hearingChanged(true);
  }

  /** After a reload the other side counts from zero. Our own numbers just go on. */
  streamChanged(): void {
    this.otherBeat = 0;
    this.echoed = this.beat;
  }

  restartClock(): void {
    this.echoedAt = this.clock.now();
  }

  stop(): void {
    this.cancelDeadline?.();
  }

  private watch(): void {
    this.cancelDeadline = this.clock.after(Math.ceil(HEARD_FOR - this.silentFor), () => {
      this.hooks.catchUp();
      if (this.silentFor < HEARD_FOR) return this.watch();
      this.heard = false;
      this.hooks.hearingChanged(false);
    });
  }
}
