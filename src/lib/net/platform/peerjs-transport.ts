import { type DataConnection, Peer, SocketEventType } from 'peerjs';
import type { Cancel } from '../clock';
import type { Network } from '../network';
import type { Connection, DialFailure, Endpoint, EndpointListener, Transport } from '../transport';
import { wrapConnection } from './peerjs-connection';

const PROBE_EVERY = 100;
const REGISTER_WITHIN = 6000;
const ECHO_WITHIN = 3000;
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
  private brokerEchoes = false;
  private readonly probing = setInterval(() => this.probe(), PROBE_EVERY);
  private deadline: ReturnType<typeof setTimeout> | null = setTimeout(() => this.lose('noBroker'), REGISTER_WITHIN);

  constructor(
    network: Network,
    private readonly address: string,
    token: string,
    private readonly listener: EndpointListener,
  ) {
    const config: RTCConfiguration = {
      // Read for each new connection, since a TURN password may have been renewed.
      get iceServers() {
        return network.iceServers;
      },
      iceTransportPolicy: network.relayOnly ? 'relay' : 'all',
    };
    this.peer = new Peer(address, { ...network.broker, token, config });
    this.peer.socket.on(SocketEventType.Message, (signal) => this.receiveSignal(signal));
    this.peer.on('connection', (channel) => this.answer(channel));
    this.peer.on('call', (call) => call.close());
    this.peer.on('disconnected', () => this.lose('noBroker'));
    this.peer.on('error', ({ type }) => {
      if (type === 'unavailable-id') this.lose('taken');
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
      setTimeout(() => wasAnswered(dial) || dial.finish('silent'), ANSWER_WITHIN),
      setTimeout(() => dial.finish('noPath'), OPEN_WITHIN),
    ];
    this.dials.add(dial);
    channel.once('open', () => dial.finish(wrapConnection(channel)));
    channel.once('error', () => dial.finish('noPath'));

    // A socket that died with the network stays open, and only a missing echo shows it.
    if (this.brokerEchoes) this.deadline ??= setTimeout(() => this.lose('noBroker'), ECHO_WITHIN);
    this.probe();
    return () => {
      if (end()) channel.close();
    };
  }

  close(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.stopWaiting();
    this.peer.disconnect();
    for (const dial of this.dials) queueMicrotask(() => dial.finish('noBroker'));
  }

  /** A signal to our own address. A broker says nothing when a token takes an address over, but it forwards this. */
  private probe(): void {
    this.peer.socket.send({ type: 'LEAVE', dst: this.address });
  }

  private receiveSignal({ type, src }: { type: string; src?: string }): void {
    if (this.state === 'closed') return;
    if (type === 'EXPIRE') {
      for (const dial of [...this.dials]) if (dial.address === src && !wasAnswered(dial)) dial.finish('absent');
      return;
    }
    this.brokerEchoes ||= src === this.address;
    this.stopWaiting();
    if (this.state === 'registered') return;
    this.state = 'registered';
    if (!this.brokerEchoes) this.probe();
    this.listener.registered();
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

  private stopWaiting(): void {
    clearInterval(this.probing);
    if (this.deadline !== null) clearTimeout(this.deadline);
    this.deadline = null;
  }

  private lose(cause: 'taken' | 'noBroker'): void {
    if (this.state === 'closed') return;
    this.close();
    this.listener.lost(cause);
  }
}

/** WebRTC data channels, found through a PeerServer. */
export function peerJsTransport(network: Network): Transport {
  return { register: (address, token, listener) => new PeerJsEndpoint(network, address, token, listener) };
}
