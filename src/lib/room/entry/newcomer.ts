import { codeAddress, spareCodeAddress } from '$lib/net/address';
import { Backoff } from '$lib/net/backoff';
import type { Cancel } from '$lib/net/clock';
import type { CallResult, LinkMesh, MeshServices, Server } from '$lib/net/link/link-mesh';
import { SPARE_ADDRESSES } from './spare-address';

/** The opener's phone is often in a chat app, sending the invite. */
export const KEEP_TRYING_FOR = 120_000;
const RETRY_GAPS = [1000, 10_000] as const;
const WELCOME_WITHIN = 5000;
/** A direct call gets this long before the relay is called too. */
const DIRECT_FIRST_FOR = 1500;

/** The most telling first. */
const PASSING = ['waiting', 'noPath', 'silent', 'absent', 'noBroker'] as const;
const FINAL = ['full', 'locked', 'removed', 'declined', 'busy', 'weMustUpdate', 'theyMustUpdate'] as const;

/** Why a device is not in the room. `waiting`: the one in charge has been asked. `noTurn`: relay only, and no relay. */
export type Obstacle = (typeof PASSING)[number] | (typeof FINAL)[number] | 'slow' | 'waking' | 'noTurn';

interface Caller {
  server: Server;
  backoff: Backoff;
  /** What its latest try ran into. */
  obstacle: Obstacle | null;
  /** The call in hand, or the wait for the next. Null while its server is away. */
  cancel: Cancel | null;
}

/** Calls a room's code, at the broker and at the relay, until stopped, refused or out of time. */
export class Newcomer {
  private readonly callers: Caller[];
  private knocks: Cancel[] = [];
  private cancelDeadline: Cancel | null = null;
  private hasReachedServer = false;

  constructor(
    private readonly services: MeshServices,
    private readonly mesh: LinkMesh,
    private readonly code: string,
    private readonly hooks: { changed(): void; gaveUp(obstacle: Obstacle): void },
  ) {
    this.callers = (['broker', 'relay'] as const).map((server) => ({
      server,
      backoff: new Backoff(services.randomBytes, ...RETRY_GAPS),
      obstacle: null,
      cancel: null,
    }));
    this.restartDeadline();
  }

  /** One server's bad news is held back until the other has been tried. */
  get obstacle(): Obstacle | null {
    const state = this.mesh.serverState;
    const met = this.callers.filter(({ cancel }) => cancel).map(({ obstacle }) => obstacle);
    if (met.includes('waiting')) return 'waiting';
    if (state !== 'registered') return state === 'connecting' ? null : state === 'unreachable' ? 'noBroker' : state;
    return met.includes(null) ? null : (PASSING.find((obstacle) => met.includes(obstacle)) ?? null);
  }

  serverChanged(): void {
    for (const caller of this.callers) {
      if (caller.cancel || this.mesh.stateAt(caller.server) !== 'registered') continue;
      // A server that was slow to wake has used up none of the time.
      if (!this.hasReachedServer) this.restartDeadline();
      this.hasReachedServer = true;
      const isSecond = caller.server === 'relay' && this.mesh.stateAt('broker') === 'registered';
      caller.obstacle = null;
      this.callAfter(caller, isSecond ? DIRECT_FIRST_FOR : 0);
    }
  }

  stop(): void {
    this.cancelDeadline?.();
    for (const { cancel } of this.callers) cancel?.();
    for (const cancel of this.knocks) cancel();
  }

  private restartDeadline(): void {
    this.cancelDeadline?.();
    this.cancelDeadline = this.services.clock.after(KEEP_TRYING_FOR, () => {
      const { obstacle } = this;
      this.hooks.gaveUp(obstacle === 'slow' || obstacle === 'waking' ? 'noBroker' : (obstacle ?? 'silent'));
    });
  }

  private callAfter(caller: Caller, wait: number): void {
    caller.cancel = this.services.clock.after(wait, () => {
      if (this.mesh.stateAt(caller.server) !== 'registered') caller.cancel = null;
      else if (this.obstacle === 'waiting') this.callAfter(caller, WELCOME_WITHIN);
      else caller.cancel = this.call(caller, codeAddress(this.code), (result) => this.answered(caller, result));
    });
  }

  private call(caller: Caller, address: string, done: (result: CallResult) => void): Cancel {
    const waiting = (): void => {
      if (caller.obstacle !== 'waiting') this.hooks.changed();
      caller.obstacle = 'waiting';
    };
    const finish = (result: CallResult): void => {
      const refusal = FINAL.find((obstacle) => 'failure' in result && obstacle === result.failure);
      if (refusal) return this.hooks.gaveUp(refusal);
      if (caller.obstacle === 'waiting') caller.obstacle = null;
      done(result);
    };
    return this.mesh.call(caller.server, address, finish, waiting);
  }

  /** Somebody holds the code and cannot be reached, but another member may be. */
  private knock(caller: Caller): void {
    for (const cancel of this.knocks) cancel();
    this.knocks = SPARE_ADDRESSES.map((door) => this.call(caller, spareCodeAddress(this.code, door), () => {}));
  }

  private answered(caller: Caller, result: CallResult): void {
    const failure = 'failure' in result ? result.failure : null;
    caller.obstacle = PASSING.find((obstacle) => obstacle === failure) ?? caller.obstacle;
    if (failure === 'noPath') this.knock(caller);
    // A call that was not answered has taken its own time.
    const wait = failure === 'silent' ? 0 : failure ? caller.backoff.next() : WELCOME_WITHIN;
    this.callAfter(caller, wait);
    this.hooks.changed();
  }
}
