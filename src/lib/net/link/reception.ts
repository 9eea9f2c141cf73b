import type { Clock, RandomBytes } from '../clock';
import {
  type Admission,
  type Credentials,
  type Greeted,
  Greeting,
  type GreetingFailure,
  PROTOCOL_VERSION,
} from './greeting';
import type { Identity } from '../identity';
import type { Link } from './link';
import type { DeviceId } from '../mesh';
import type { Role } from '../routes/route';
import type { Connection } from '../transport';

const MOST_GREETINGS = 24;

/**
 * How a device came to us: it called the room's code, it answered there, a member paired with it by hand, or it used
 * or holds a device's address.
 */
export type Entrance = 'called' | 'answered' | 'paired' | 'direct';
export type GreetingResult = { device: DeviceId } | { failure: GreetingFailure };

/** Decides who may link. */
export interface Gate {
  credentials(): Credentials;
  admit(device: DeviceId, credentials: Credentials, entrance: Entrance): Admission;
}

interface Arrival {
  role: Role;
  entrance: Entrance;
  /** The only device that may be at the other end. */
  expected?: DeviceId;
  waiting?: () => void;
}

/** Runs the greeting on each new connection, and hands on those that pass. */
export class Reception {
  private readonly greetings = new Set<Greeting>();

  constructor(
    private readonly services: { clock: Clock; randomBytes: RandomBytes; identity: Identity; version?: number },
    private readonly gate: Gate,
    private readonly mesh: { linkTo(device: DeviceId): Link | undefined; greeted(greeted: Greeted): void },
  ) {}

  greet(connection: Connection, arrival: Arrival, done: (result: GreetingResult) => void): void {
    const { role, entrance, expected, waiting } = arrival;
    const { services, gate, mesh, greetings } = this;
    if (role === 'answerer' && entrance !== 'paired' && greetings.size >= MOST_GREETINGS) return connection.close();
    const greeting = new Greeting(connection, role, {
      ...services,
      version: services.version ?? PROTOCOL_VERSION,
      credentials: gate.credentials(),
      admit: (device, credentials) => {
        if (expected !== undefined && device !== expected) return 'stranger';
        return mesh.linkTo(device)?.isCutOff ? 'cutOff' : gate.admit(device, credentials, entrance);
      },
      streamWith: (device) => mesh.linkTo(device)?.streamId ?? null,
      prefers: (device, id) => mesh.linkTo(device)?.prefers(id, connection.path) ?? true,
      waiting: () => waiting?.(),
      succeeded: (greeted) => {
        greetings.delete(greeting);
        mesh.greeted(greeted);
        done({ device: greeted.device });
      },
      failed: (failure) => {
        greetings.delete(greeting);
        done({ failure });
      },
    });
    greetings.add(greeting);
  }

  close(): void {
    for (const greeting of this.greetings) greeting.cancel();
  }
}
