import type { Problem, ProblemKey } from '$lib/core/problem';
import type { Cancel, Clock } from '$lib/net/clock';
import type { GreetingFailure } from '$lib/net/link/greeting';
import type { Signal } from '$lib/net/signal';
import type { Connection } from '$lib/net/transport';
import type { Handshake, Handshaker } from '$lib/net/handshake';
import { makePairingCode, type PairingCode, parsePairingCode, tagOf } from './pairing-code';

const LINK_WITHIN = 15_000;
/** The phone that answers cannot tell a friend who is slow to scan from a network that lets nothing through. */
const DOUBT_AFTER = 40_000;
const ANSWER_STANDS_FOR = 180_000;

const RELAY_ONLY: Problem = { key: 'problem_pair_relay_only' };
const REFUSALS: Partial<Record<GreetingFailure, ProblemKey>> = {
  full: 'problem_pair_full',
  locked: 'problem_pair_locked',
  removed: 'problem_pair_removed',
  otherRoom: 'problem_pair_other_room',
  self: 'problem_pair_own',
  weMustUpdate: 'problem_pair_newer',
  theyMustUpdate: 'problem_pair_older',
};

export interface PairingState {
  /** `idle`: nothing to show, and a code may be read. `offering` and `answering` show `code` once it is made. */
  step: 'idle' | 'offering' | 'answering' | 'linking' | 'paired';
  code: string | null;
  problem: Problem | null;
}

/** Which end of a paired connection this is: the one that showed the first code, or the one that answered it. */
export type PairedSide = 'offered' | 'answered';

export interface PairingContext {
  clock: Clock;
  handshaker: Handshaker;
  /** The code of the room that this device is in. Without one it can only answer. */
  room: string | null;
  /** A code shows this phone's addresses, which Relay only is there to hide. */
  relayOnly: boolean;
  /** The tags of offers that have served, which outlive one pairing. */
  spent: Set<string>;
  /** Greets the other phone. Null once it is linked. */
  link(connection: Connection, side: PairedSide, room: string): Promise<GreetingFailure | null>;
  changed(state: PairingState): void;
}

/** Two phones swap an offer and an answer as codes, and so connect with no broker. */
export class Pairing {
  state: PairingState = { step: 'idle', code: null, problem: null };
  /** By tag. A friend may have scanned one that has since been replaced on the screen. */
  private readonly offers = new Map<string, Handshake>();
  private readonly pending: Cancel[] = [];
  /** The tag of the offer that is being answered or linked. */
  private current: string | null = null;

  constructor(private readonly context: PairingContext) {}

  /** Shows a new offer. */
  offer(problem: Problem | null = null): void {
    const { room } = this.context;
    if (room === null || (this.state.step !== 'idle' && this.state.step !== 'offering')) return;
    if (this.context.relayOnly) return this.reset();
    this.show({ step: 'offering', code: null, problem });
    const handshake = this.begin(null, room, (signal) => {
      this.offers.set(tagOf(signal), handshake);
      if (this.state.step === 'offering')
        this.show({ code: makePairingCode({ kind: 'offer', subject: room, signal }) });
    });
  }

  /** Takes what was scanned or pasted. False if it was refused, and then the state says why. */
  read(text: string): boolean {
    if (this.state.step === 'linking' || this.state.step === 'paired') return true;
    const code = parsePairingCode(text);
    const problem = code.ok ? this.take(code.value) : code.problem;
    if (problem) this.show({ problem });
    return problem === null;
  }

  reset(problem: Problem | null = null): void {
    this.close();
    this.show({ step: 'idle', code: null, problem: this.context.relayOnly ? RELAY_ONLY : problem });
  }

  close(): void {
    for (const cancel of this.pending.splice(0)) cancel();
    this.offers.clear();
    this.current = null;
  }

  private take(code: PairingCode): Problem | null {
    if (this.context.relayOnly) return RELAY_ONLY;
    const key = code.kind === 'offer' ? this.takeOffer(code) : this.takeAnswer(code);
    return key && { key };
  }

  private takeOffer({ subject, signal }: PairingCode): ProblemKey | null {
    const { clock, room, spent } = this.context;
    const tag = tagOf(signal);
    if (tag === this.current) return null;
    if (this.offers.has(tag)) return 'problem_pair_own';
    if (spent.has(tag)) return 'problem_pair_used';
    if (room !== null && subject !== room) return 'problem_pair_other_room';
    this.close();
    this.current = tag;
    this.show({ step: 'answering', code: null, problem: null });
    this.begin(signal, subject, (own) =>
      this.show({ code: makePairingCode({ kind: 'answer', subject: tag, signal: own }) }),
    );
    this.pending.push(
      clock.after(DOUBT_AFTER, () => this.show({ problem: { key: 'problem_pair_slow' } })),
      clock.after(ANSWER_STANDS_FOR, () => this.fail('problem_pair_apart')),
    );
    return null;
  }

  private takeAnswer({ subject, signal }: PairingCode): ProblemKey | null {
    const { clock, room, spent } = this.context;
    if (subject === this.current) return 'problem_pair_own';
    if (room === null) return 'problem_pair_not_an_offer';
    const handshake = this.offers.get(subject);
    if (!handshake) return spent.has(subject) ? 'problem_pair_used' : 'problem_pair_other_offer';
    spent.add(subject);
    handshake.accept(signal);
    this.pending.push(clock.after(LINK_WITHIN, () => this.fail('problem_pair_apart')));
    this.show({ step: 'linking', code: null, problem: null });
    return null;
  }

  private begin(offer: Signal | null, room: string, signal: (own: Signal) => void): Handshake {
    const handshake = this.context.handshaker.begin('nearby', offer, {
      signal,
      opened: (connection) => void this.greet(connection, offer, room),
      failed: () => this.reset({ key: 'problem_pair_no_network' }),
    });
    this.pending.push(() => handshake.cancel());
    return handshake;
  }

  private async greet(connection: Connection, offer: Signal | null, room: string): Promise<void> {
    if (offer) this.context.spent.add(tagOf(offer));
    this.close();
    let wanted = true;
    this.pending.push(() => (wanted = false));
    this.show({ step: 'linking', code: null, problem: null });
    const failure = await this.context.link(connection, offer ? 'answered' : 'offered', room);
    if (!wanted) return;
    // A duplicate: the two have found each other some other way meanwhile.
    if (failure === null || failure === 'duplicate') this.show({ step: 'paired' });
    else this.fail(REFUSALS[failure] ?? 'problem_pair_broken');
  }

  private fail(key: ProblemKey): void {
    this.reset({ key });
    this.offer({ key });
  }

  private show(change: Partial<PairingState>): void {
    this.state = { ...this.state, ...change };
    this.context.changed(this.state);
  }
}
