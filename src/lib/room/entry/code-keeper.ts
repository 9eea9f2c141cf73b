import { codeAddress } from '$lib/net/address';
import { Backoff } from '$lib/net/backoff';
import type { Cancel } from '$lib/net/clock';
import type { CallResult, LinkMesh, MeshServices } from '$lib/net/link/link-mesh';
import { RETRY_GAPS } from '$lib/net/routes/registration';
import type { Endpoint, Loss } from '$lib/net/transport';
import { brokerTokenOf } from './keys';

const CHECK_EVERY = 30_000;
const RETRY_AFTER = 3000;
/** Long enough for the member who answered to announce itself, and be ranked. */
const CONTEST_AFTER = 1500;

/** While this device is the member in charge, makes sure that the room's code is answered here. */
export class CodeKeeper {
  /** `taken`: another room has the code. */
  state: 'unheld' | 'held' | 'taken' = 'unheld';
  private readonly address: string;
  private readonly backoff: Backoff;
  private leading = false;
  private accompanied = false;
  private endpoint: Endpoint | null = null;
  private cancelNext: Cancel | null = null;
  private cancelRelayCall: Cancel | null = null;

  constructor(
    private readonly services: MeshServices,
    private readonly mesh: LinkMesh,
    private readonly room: { code: string; token: string; hasOthers(): boolean; changed(): void },
  ) {
    this.address = codeAddress(room.code);
    this.backoff = new Backoff(services.randomBytes, ...RETRY_GAPS);
  }

  /** `accompanied`: whether any other member is heard. */
  lead(leading: boolean, accompanied: boolean): void {
    const wasJoined = accompanied && !this.accompanied;
    this.accompanied = accompanied;
    if (leading === this.leading) return leading && wasJoined && !this.endpoint ? this.check() : undefined;
    this.leading = leading;
    this.mesh.setRelayRole({ answersCode: leading });
    this.findRivalAtRelay();
    if (leading) return this.check();
    this.cancelNext?.();
    this.letGo();
  }

  /** Takes the code at once, unless the rest of the room may be there without us: then a call finds them. */
  check(): void {
    if (!this.leading) return;
    if (this.accompanied || !this.room.hasOthers()) return this.register();
    this.dial();
  }

  serverChanged(): void {
    this.findRivalAtRelay();
    if (this.mesh.stateAt('broker') === 'registered' && !this.endpoint) this.check();
  }

  /** A member who was cut off may have taken the code, and has now let it go. */
  checkSoon(): void {
    if (this.leading) this.later(RETRY_AFTER, () => this.dial());
  }

  /** At the relay several members may answer the code. One who does is the rest of the room, going on without us. */
  private findRivalAtRelay(): void {
    this.cancelRelayCall?.();
    if (!this.leading || this.mesh.stateAt('relay') !== 'registered') return;
    this.cancelRelayCall = this.mesh.call('relay', this.address, () => {
      this.cancelRelayCall = this.services.clock.after(CHECK_EVERY, () => this.findRivalAtRelay());
    });
  }

  private dial(): void {
    this.cancelNext?.();
    this.cancelNext = this.mesh.call('broker', this.address, (result) => this.answered(result));
  }

  private answered(result: CallResult): void {
    if ('device' in result) return this.later(CONTEST_AFTER, () => this.register());
    switch (result.failure) {
      case 'self':
        this.backoff.reset();
        return this.state === 'held' ? this.later(CHECK_EVERY, () => this.dial()) : this.register();
      case 'duplicate':
        return this.later(RETRY_AFTER, () => this.check());
      // A living holder that we cannot reach would only take the code back.
      case 'noPath':
      case 'noBroker':
      case 'locked':
      case 'full':
      case 'weMustUpdate':
        return this.later(CHECK_EVERY, () => this.dial());
      default:
        return this.register();
    }
  }

  private register(): void {
    this.letGo();
    this.later(CHECK_EVERY, () => this.dial());
    this.endpoint = this.services.transport.register(this.address, brokerTokenOf(this.room.token), {
      incoming: (connection) => this.mesh.answer(connection, 'called'),
      registered: () => this.become('held'),
      lost: (cause) => this.lose(cause),
    });
  }

  /** While the broker is away there is nothing to try: `serverChanged` says when it is back. */
  private lose(cause: Loss): void {
    this.endpoint = null;
    this.become(cause === 'taken' ? 'taken' : 'unheld');
    if (cause === 'taken') return;
    this.later(this.backoff.next(), () => {
      if (cause === 'evicted') this.dial();
      else if (this.mesh.stateAt('broker') === 'registered') this.check();
    });
  }

  private letGo(): void {
    this.endpoint?.close();
    this.endpoint = null;
    if (this.state === 'held' || !this.leading) this.become('unheld');
  }

  private become(state: CodeKeeper['state']): void {
    this.state = state;
    this.room.changed();
  }

  private later(wait: number, action: () => void): void {
    this.cancelNext?.();
    this.cancelNext = this.services.clock.after(wait, action);
  }
}
