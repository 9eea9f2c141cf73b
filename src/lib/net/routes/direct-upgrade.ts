import * as v from 'valibot';
import { Allowance } from '../allowance';
import type { Cancel, Clock } from '../clock';
import type { DeviceId, Mesh, Topic } from '../mesh';
import { type Signal, signalSchema } from '../signal';
import type { Path } from '../transport';
import type { Handshaker } from '../handshake';
import type { Connected, Route } from './route';

const OPEN_WITHIN = 12_000;
const LONGEST_GAP = 30_000;
const ANSWERS = [3, 0.2] as const;

const messageSchema = v.object({
  /** The fingerprint of the offer that this answers. Null in an offer. */
  answers: v.nullable(signalSchema.entries.fingerprint),
  signal: signalSchema,
});
type Message = v.InferOutput<typeof messageSchema>;

interface Upgrade {
  tries: number;
  dueAt: number;
  answers: Allowance;
  /** Gives the handshake under way an answer, if it is to its offer. */
  accept: ((message: Message) => void) | null;
  cancel: Cancel | null;
}

interface Hooks {
  isRelayed(device: DeviceId): boolean;
  connected: Connected;
}

/** Makes relayed links direct. The signals travel in the link itself, so it takes no broker. The lower key offers. */
export class DirectUpgrade implements Route {
  private readonly upgrades = new Map<DeviceId, Upgrade>();
  private readonly topic: Topic<Message>;

  constructor(
    private readonly clock: Clock,
    private readonly handshaker: Handshaker,
    private readonly mesh: Pick<Mesh, 'self' | 'open' | 'health'>,
    private readonly hooks: Hooks,
  ) {
    this.topic = mesh.open<Message, null>('shortcut', {
      messageSchema,
      statusSchema: v.null(),
      receive: (from, message) => this.receive(from, message),
      status: () => null,
      receiveStatus() {},
      streamStarted: (device) => this.forget(device),
      hearingChanged() {},
    });
  }

  /** It has nothing to send its signals through until there is a link. */
  seek(): void {}

  renew(): void {}

  linked(device: DeviceId, kind: Path['kind']): void {
    if (kind === 'direct') return this.forget(device);
    if (device < this.mesh.self || !this.mesh.health(device).heard) return;
    const upgrade = this.upgradeTo(device);
    const now = this.clock.now();
    if (now < upgrade.dueAt) return;
    upgrade.dueAt = now + Math.min(OPEN_WITHIN * ++upgrade.tries, LONGEST_GAP);
    this.begin(device, upgrade, null);
  }

  /** Ends a handshake under way, and lets the next begin at once. */
  forget(device: DeviceId): void {
    this.upgrades.get(device)?.cancel?.();
    this.upgrades.delete(device);
  }

  wake(): void {
    for (const device of [...this.upgrades.keys()]) this.forget(device);
  }

  private upgradeTo(device: DeviceId): Upgrade {
    const upgrade = this.upgrades.get(device) ?? {
      tries: 0,
      dueAt: 0,
      answers: new Allowance(...ANSWERS),
      accept: null,
      cancel: null,
    };
    this.upgrades.set(device, upgrade);
    return upgrade;
  }

  private receive(from: DeviceId, message: Message): void {
    if (!this.hooks.isRelayed(from)) return;
    const upgrade = this.upgradeTo(from);
    if (message.answers !== null) upgrade.accept?.(message);
    else if (from < this.mesh.self && upgrade.answers.spend(this.clock.now()))
      this.begin(from, upgrade, message.signal);
  }

  private begin(device: DeviceId, upgrade: Upgrade, offer: Signal | null): void {
    upgrade.cancel?.();
    const handshake = this.handshaker.begin('anywhere', offer, {
      signal: (own) => {
        if (!offer) upgrade.accept = ({ answers, signal }) => answers === own.fingerprint && handshake.accept(signal);
        this.topic.send(device, { answers: offer?.fingerprint ?? null, signal: own });
      },
      opened: (connection) => this.hooks.connected(device, connection, offer ? 'answerer' : 'dialler'),
      failed() {},
    });
    const cancelDeadline = this.clock.after(OPEN_WITHIN, () => upgrade.cancel?.());
    upgrade.cancel = () => {
      cancelDeadline();
      handshake.cancel();
      upgrade.accept = upgrade.cancel = null;
    };
  }
}
