import { type DataConnection, Peer, SocketEventType } from 'peerjs';
import type { Cancel } from '../clock';
import type { Network } from '../network';
import { RELAY_OFFER } from '../relay/protocol';
import {
  type Connection,
  type DialFailure,
  type Endpoint,
  type EndpointListener,
  type Loss,
  REGISTER_WITHIN,
  type Transport,
} from '../transport';
import { wrapConnection } from './peerjs-connection';

/** A PeerServer says nothing when a token takes its address back, but it is quick to refuse. */
const REFUSED_WITHIN = 2000;
/** A socket that died with the network stays open. It counts as dead once dials have brought no word for this long. */
const DEAF_AFTER = 20_000;
/** A little longer than a default PeerServer takes to say that nobody is there. */
const ANSWER_WITHIN = 7000;
const OPEN_WITHIN = 12_000;
const MOST_UNOPENED = 32;

interface Dial {
  address: string;
  channel: DataConnection;
  finish(result: Connection | DialFailure): void;
}

const wasAnswered = ({ channel }: Dial): boolean => Boolean(channel.peerConnection?.remoteDescription);

class PeerJsEndpoint implements Endpoint {
  private readonly peer: Peer;
  private readonly dials = new Set<Dial>();
  private readonly unopened = new Set<DataConnection>();
  private state: 'registering' | 'registered' | 'closed' = 'registering';
  private deadline: ReturnType<typeof setTimeout>;
  private unansweredSince: number | null = null;

  constructor(
    network: Network,
    private readonly address: string,
    token: string,
    private readonly listener: EndpointListener,
    private readonly offersRelay: () => void,
  ) {
    const config: RTCConfiguration = {
      // Read for each new connection, since a TURN password may have been renewed.
      get iceServers() {
        return network.iceServers;
      },
      iceTransportPolicy: network.relayOnly ? 'relay' : 'all',
    };
    this.peer = new Peer(address, { ...network.broker, token, config });
    this.deadline = setTimeout(() => this.lose('noBroker'), REGISTER_WITHIN);
    this.peer.socket.on(SocketEventType.Message, (signal) => this.receiveSignal(signal));
    this.peer.on('connection', (channel) => this.answer(channel));
    this.peer.on('call', (call) => call.close());
    this.peer.on('disconnected', () => this.lose('noBroker'));
    // Left to itself, PeerJS would answer some of these by closing the links that it has made.
    this.peer.on('error', ({ type }) => {
      if (type === 'unavailable-id') this.lose('taken');
      else if (type === 'server-error' || type === 'invalid-key') this.lose('noBroker');
    });
    // PeerJS has no event for this. It has no socket either if the browser does not suit it.
    (this.peer.socket as unknown as { _socket?: WebSocket })._socket?.addEventListener('open', () => {
      if (this.state !== 'registering') return;
      clearTimeout(this.deadline);
      this.deadline = setTimeout(() => this.becomeRegistered(), REFUSED_WITHIN);
    });
  }

  dial(address: string, done: (result: Connection | DialFailure) => void): Cancel {
    let channel: DataConnection;
    try {
      channel = this.peer.connect(address, { reliable: true, serialization: 'raw' });
    } catch {
      // The browser has run out of connections, or forbids them.
      const timer = setTimeout(() => done('noPath'), ANSWER_WITHIN);
      return () => clearTimeout(timer);
    }
    const end = (): boolean => {
      timers.forEach(clearTimeout);
      return this.dials.delete(dial);
    };
    const dial: Dial = {
      address,
      channel,
      finish(result) {
        if (!end()) return;
        if (typeof result === 'string') channel.close();
        done(result);
      },
    };
    const timers = [
      setTimeout(() => wasAnswered(dial) || this.giveUp(dial), ANSWER_WITHIN),
      setTimeout(() => dial.finish('noPath'), OPEN_WITHIN),
    ];
    this.dials.add(dial);
    channel.once('open', () => dial.finish(wrapConnection(channel)));
    channel.once('error', () => dial.finish('noPath'));
    this.unansweredSince ??= performance.now();
    return () => {
      if (end()) channel.close();
    };
  }

  close(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    clearTimeout(this.deadline);
    this.peer.disconnect();
    for (const dial of this.dials) queueMicrotask(() => dial.finish('noBroker'));
  }

  private receiveSignal({ type, src }: { type: string; src?: string }): void {
    if (this.state === 'closed') return;
    this.unansweredSince = null;
    if (type === RELAY_OFFER) return this.offersRelay();
    if (type === 'ID-TAKEOVER') return this.lose('evicted');
    this.becomeRegistered();
    if (type !== 'EXPIRE') return;
    for (const dial of [...this.dials]) if (dial.address === src && !wasAnswered(dial)) dial.finish('absent');
  }

  private becomeRegistered(): void {
    if (this.state !== 'registering') return;
    this.state = 'registered';
    clearTimeout(this.deadline);
    this.listener.registered();
  }

  private giveUp(dial: Dial): void {
    dial.finish('silent');
    if (performance.now() - (this.unansweredSince ?? Infinity) >= DEAF_AFTER) this.lose('noBroker');
  }

  private answer(channel: DataConnection): void {
    if (channel.serialization !== 'raw' || this.unopened.size >= MOST_UNOPENED) {
      // PeerJS is still setting it up.
      return void setTimeout(() => channel.close());
    }
    this.unopened.add(channel);
    const timer = setTimeout(() => this.unopened.delete(channel) && channel.close(), OPEN_WITHIN);
    channel.once('open', () => {
      clearTimeout(timer);
      this.unopened.delete(channel);
      this.listener.incoming(wrapConnection(channel));
    });
  }

  private lose(cause: Loss): void {
    if (this.state === 'closed') return;
    this.close();
    this.listener.lost(cause);
  }
}

/** WebRTC data channels, found through a PeerServer. It sends the broker only what stock PeerJS does. */
export function peerJsTransport(network: Network, offersRelay: () => void): Transport {
  return {
    register(address, token, listener) {
      try {
        return new PeerJsEndpoint(network, address, token, listener, offersRelay);
      } catch {
        // An HTTPS page may not open a socket to a plain broker.
        const timer = setTimeout(() => listener.lost('noBroker'));
        return { dial: () => () => {}, close: () => clearTimeout(timer) };
      }
    },
  };
}
