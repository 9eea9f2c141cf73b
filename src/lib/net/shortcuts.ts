import * as v from 'valibot';
import { Allowance } from './allowance';
import type { Cancel, Clock } from './clock';
import type { DeviceId, Mesh, Topic } from './mesh';
import { type Signal, signalSchema } from './signal';
import type { Connection } from './transport';
import type { Wiring } from './wiring';

const OPEN_WITHIN = 12_000;
const LONGEST_GAP = 30_000;
const ANSWERS = [3, 0.2] as const;

const messageSchema = v.object({
  /** The fingerprint of the offer that this answers. Null in an offer. */
  answers: v.nullable(signalSchema.entries.fingerprint),
  signal: signalSchema,
});
type Message = v.InferOutput<typeof messageSchema>;

interface Route {
  tries: number;
  dueAt: number;
  answers: Allowance;
  /** Gives the handshake under way an answer, if it is to its offer. */
  accept: ((message: Message) => void) | null;
  cancel: Cancel | null;
}

interface Hooks {
  isRelayed(device: DeviceId): boolean;
  opened(device: DeviceId, connection: Connection, role: 'dialler' | 'answerer'): void;
}

/** Makes relayed links direct. The signals travel in the link itself, so it takes no broker. The lower key offers. */
export class Shortcuts {
  private readonly routes = new Map<DeviceId, Route>();
  private readonly topic: Topic<Message>;

  constructor(
    private readonly clock: Clock,
    private readonly wiring: Wiring,
    private readonly mesh: Pick<Mesh, 'self' | 'open'>,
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

  offerIfDue(device: DeviceId): void {
    if (device < this.mesh.self) return;
    const route = this.routeTo(device);
    const now = this.clock.now();
    if (now < route.dueAt) return;
    route.dueAt = now + Math.min(OPEN_WITHIN * ++route.tries, LONGEST_GAP);
    this.begin(device, route, null);
  }

  /** Ends a handshake under way, and lets the next begin at once. */
  forget(device: DeviceId): void {
    this.routes.get(device)?.cancel?.();
    this.routes.delete(device);
  }

  private routeTo(device: DeviceId): Route {
    const route = this.routes.get(device) ?? {
      tries: 0,
      dueAt: 0,
      answers: new Allowance(...ANSWERS),
      accept: null,
      cancel: null,
    };
    this.routes.set(device, route);
    return route;
  }

  private receive(from: DeviceId, message: Message): void {
    if (!this.hooks.isRelayed(from)) return;
    const route = this.routeTo(from);
    if (message.answers !== null) route.accept?.(message);
    else if (from < this.mesh.self && route.answers.spend(this.clock.now())) this.begin(from, route, message.signal);
  }

  private begin(device: DeviceId, route: Route, offer: Signal | null): void {
    route.cancel?.();
    const handshake = this.wiring.begin('anywhere', offer, {
      signal: (own) => {
        if (!offer) route.accept = ({ answers, signal }) => answers === own.fingerprint && handshake.accept(signal);
        this.topic.send(device, { answers: offer?.fingerprint ?? null, signal: own });
      },
      opened: (connection) => this.hooks.opened(device, connection, offer ? 'answerer' : 'dialler'),
      failed() {},
    });
    const cancelDeadline = this.clock.after(OPEN_WITHIN, () => route.cancel?.());
    route.cancel = () => {
      cancelDeadline();
      handshake.cancel();
      route.accept = route.cancel = null;
    };
  }
}
