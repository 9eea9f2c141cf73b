import { codeAddress } from '$lib/net/address';
import type { Cancel } from '$lib/net/clock';
import type { CallResult, LinkMesh, MeshServices } from '$lib/net/link-mesh';
import type { Endpoint } from '$lib/net/transport';

const CHECK_EVERY = 30_000;
const RETRY_AFTER = 3000;
/** Long enough for the member who answered to announce itself, and be ranked. */
const CONTEST_AFTER = 1500;

/** While this device is the coordinator, makes sure that the room's code is answered here. */
export class CodeKeeper {
  /** `taken`: another room has the code. */
  state: 'unheld' | 'held' | 'taken' = 'unheld';
  private leading = false;
  private accompanied = false;
  private endpoint: Endpoint | null = null;
  private cancelNext: Cancel | null = null;

  constructor(
    private readonly services: MeshServices,
    private readonly mesh: LinkMesh,
    private readonly room: { code: string; token: string; hasOthers(): boolean; changed(): void },
  ) {}

  /** `accompanied`: whether any other member is heard. */
  lead(leading: boolean, accompanied: boolean): void {
    const wasJoined = accompanied && !this.accompanied;
    this.accompanied = accompanied;
    if (leading === this.leading) return leading && wasJoined && !this.endpoint ? this.check() : undefined;
    this.leading = leading;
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

  brokerChanged(): void {
    if (this.mesh.broker === 'registered' && !this.endpoint) this.check();
  }

  /** A member who was cut off may have taken the code, and has now let it go. */
  checkSoon(): void {
    if (this.leading) this.later(RETRY_AFTER, () => this.dial());
  }

  private dial(): void {
    this.cancelNext?.();
    this.cancelNext = this.mesh.call(codeAddress(this.room.code), (result) => this.answered(result));
  }

  private answered(result: CallResult): void {
    if ('device' in result) return this.later(CONTEST_AFTER, () => this.register());
    switch (result.failure) {
      case 'self':
        return this.state === 'held' ? this.later(CHECK_EVERY, () => this.dial()) : this.register();
      case 'noBroker':
      case 'duplicate':
        return this.later(RETRY_AFTER, () => this.check());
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
    this.endpoint = this.services.transport.register(codeAddress(this.room.code), this.room.token, {
      incoming: (connection) => this.mesh.answer(connection, 'called'),
      registered: () => this.become('held'),
      lost: (cause) => {
        this.endpoint = null;
        this.become(cause === 'taken' ? 'taken' : 'unheld');
        if (cause !== 'taken') this.later(RETRY_AFTER, () => this.check());
      },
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
