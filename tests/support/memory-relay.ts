import type { Clock } from '../../src/lib/net/clock';
import { BROKER, type MemoryNetwork } from './memory-network';
import { RelayHub } from '../../src/lib/net/relay/hub';
import type { RelayAccess, RelayMessage } from '../../src/lib/net/relay/protocol';

const FREE_GUESSES = { mayCall: () => true, mayAnswer: () => true };

/** The shipped hub on the broker's node. Its sockets keep order, and die without a word when their path is cut. */
export class MemoryRelay {
  isOffered = false;
  /** Given each message on its way to a node, with the means to deliver it. */
  outgoing = (_to: string, message: RelayMessage, deliver: (message: RelayMessage) => void) => deliver(message);
  readonly hub: RelayHub;
  private readonly sockets = new Set<{ name: string; hangUp(): void }>();

  constructor(
    private readonly network: MemoryNetwork,
    private readonly clock: Clock,
  ) {
    this.hub = new RelayHub(clock);
  }

  /** Closes one node's sockets, as when its page closes, or all of them, as when the server stops. */
  drop(name?: string) {
    for (const socket of [...this.sockets]) if (name === undefined || socket.name === name) socket.hangUp();
  }

  access(name: string, clock: Clock): RelayAccess {
    return { isOffered: () => this.isOffered, connect: (code, listener) => this.connect(name, clock, code, listener) };
  }

  private connect(name: string, clock: Clock, code: string, listener: Parameters<RelayAccess['connect']>[1]) {
    const { faults } = this.network;
    let [isWanted, isDead] = [true, false];
    const lane = (from: string, to: string, receiver: Clock) => {
      let arrivesAt = 0;
      return (arrive: () => void) => {
        if ((isDead ||= !faults.reaches(from, to))) return;
        arrivesAt = Math.max(arrivesAt, this.clock.now() + (faults.delays(from, to, null)[0] ?? 300));
        receiver.after(arrivesAt - this.clock.now(), arrive);
      };
    };
    const [up, down] = [lane(name, BROKER, this.clock), lane(BROKER, name, clock)];
    const tell = (action: () => void) => down(() => isWanted && action());
    if (!faults.reaches(name, BROKER) || !faults.reaches(BROKER, name)) {
      return { send() {}, close: clock.after(20, () => listener.closed()) };
    }
    const socket = {
      name,
      hangUp: () => {
        if (!this.sockets.delete(socket)) return;
        line.closed();
        tell(() => listener.closed());
      },
    };
    const send = (message: RelayMessage) => this.outgoing(name, message, (each) => tell(() => listener.receive(each)));
    const line = this.hub.connect(code, { send, close: socket.hangUp }, FREE_GUESSES);
    this.sockets.add(socket);
    up(() => tell(() => listener.opened()));
    return {
      send: (message: RelayMessage) => up(() => line.receive(message)),
      close() {
        isWanted = false;
        up(socket.hangUp);
      },
    };
  }
}
