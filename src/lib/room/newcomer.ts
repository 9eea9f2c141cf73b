import { codeAddress, sideDoorAddress } from '$lib/net/address';
import type { Cancel, Clock } from '$lib/net/clock';
import type { CallResult, LinkMesh } from '$lib/net/link-mesh';
import { SIDE_DOORS } from './side-door';

/** The opener's phone is often in a chat app, sending the invite. */
export const KEEP_TRYING_FOR = 120_000;
const RETRY_AFTER = 500;
const WELCOME_WITHIN = 5000;

/** Why a device is not in the room. */
export type Obstacle =
  'absent' | 'silent' | 'noBroker' | 'noPath' | 'full' | 'locked' | 'removed' | 'weMustUpdate' | 'theyMustUpdate';

const PASSING: readonly string[] = ['absent', 'silent', 'noBroker', 'noPath'] satisfies Obstacle[];
const FINAL: readonly string[] = ['full', 'locked', 'removed', 'weMustUpdate', 'theyMustUpdate'] satisfies Obstacle[];

/** Calls a room's code until stopped, refused or out of time. */
export class Newcomer {
  /** What the latest try ran into. */
  obstacle: Obstacle | null = null;
  private cancelNext: Cancel | null = null;
  private knocks: Cancel[] = [];
  private calling = false;
  private readonly cancelDeadline: Cancel;

  constructor(
    private readonly clock: Clock,
    private readonly mesh: LinkMesh,
    private readonly code: string,
    private readonly hooks: { changed(): void; gaveUp(obstacle: Obstacle): void },
  ) {
    this.cancelDeadline = clock.after(KEEP_TRYING_FOR, () => hooks.gaveUp(this.obstacle ?? 'silent'));
  }

  brokerChanged(): void {
    if (this.mesh.broker === 'unreachable') this.obstacle = 'noBroker';
    if (this.mesh.broker !== 'registered' || this.calling) return;
    if (this.obstacle === 'noBroker') this.obstacle = null;
    this.call();
  }

  stop(): void {
    this.cancelDeadline();
    this.cancelNext?.();
    for (const cancel of this.knocks) cancel();
  }

  private call(): void {
    this.cancelNext?.();
    if (this.mesh.broker !== 'registered') return;
    this.calling = true;
    this.cancelNext = this.mesh.call(codeAddress(this.code), (result) => this.answered(result));
  }

  /** Somebody holds the code and cannot be reached, but another member may be. */
  private knock(): void {
    for (const cancel of this.knocks) cancel();
    this.knocks = SIDE_DOORS.map((door) =>
      this.mesh.call(sideDoorAddress(this.code, door), (result) => {
        if ('failure' in result && FINAL.includes(result.failure)) this.hooks.gaveUp(result.failure as Obstacle);
      }),
    );
  }

  private answered(result: CallResult): void {
    this.calling = false;
    const failure = 'failure' in result ? result.failure : null;
    if (failure && FINAL.includes(failure)) return this.hooks.gaveUp(failure as Obstacle);
    if (failure && PASSING.includes(failure)) this.obstacle = failure as Obstacle;
    if (failure === 'noPath') this.knock();
    this.cancelNext = this.clock.after(failure ? RETRY_AFTER : WELCOME_WITHIN, () => this.call());
    this.hooks.changed();
  }
}
