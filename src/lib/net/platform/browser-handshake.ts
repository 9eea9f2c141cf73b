import { makeSdp, parseSdp } from '../sdp';
import type { Signal } from '../signal';
import type { Connection, ConnectionListener } from '../transport';
import type { Handshake, HandshakeListener, Handshaker } from '../handshake';

/** A STUN server that cannot be reached holds the end of gathering up for far longer. */
const GATHER_WITHIN = 2500;

function gathered(peer: RTCPeerConnection): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, GATHER_WITHIN);
    peer.onicecandidate = ({ candidate }) => candidate || resolve();
  });
}

function wrap(peer: RTCPeerConnection, channel: RTCDataChannel, fingerprints: Connection['fingerprints']): Connection {
  let listener: ConnectionListener | null = null;
  // What is not text counts as a malformed frame.
  channel.onmessage = ({ data }) => listener?.receive(typeof data === 'string' ? data : '');
  channel.onclose = () => {
    peer.close();
    listener?.closed();
  };
  return {
    fingerprints,
    path: { kind: 'direct' },
    listen: (next) => (listener = next),
    send(text) {
      try {
        channel.send(text);
      } catch {
        // The channel is closing or its buffer is full, which is a loss like any other.
      }
    },
    close() {
      listener = null;
      peer.close();
    },
  };
}

class BrowserHandshake implements Handshake {
  private peer: RTCPeerConnection | null = null;
  private ownPrint = '';
  private otherPrint = '';
  private isOver = false;

  constructor(
    configuration: RTCConfiguration,
    offer: Signal | null,
    private readonly listener: HandshakeListener,
  ) {
    this.describe(configuration, offer).catch(() => this.fail());
  }

  accept(answer: Signal): void {
    if (!this.otherPrint) this.take('answer', answer).catch(() => this.fail());
  }

  cancel(): void {
    if (!this.isOver) this.peer?.close();
    this.isOver = true;
  }

  private async describe(configuration: RTCConfiguration, offer: Signal | null): Promise<void> {
    const peer = (this.peer = new RTCPeerConnection(configuration));
    const channel = peer.createDataChannel('link', { negotiated: true, id: 0 });
    channel.onopen = () => {
      if (this.isOver) return;
      this.isOver = true;
      this.listener.opened(wrap(peer, channel, { own: this.ownPrint, other: this.otherPrint }));
    };
    if (offer) await this.take('offer', offer);
    await Promise.all([gathered(peer), peer.setLocalDescription()]);
    const signal = parseSdp(peer.localDescription?.sdp ?? '');
    if (!signal || this.isOver) return this.fail();
    this.ownPrint = signal.fingerprint;
    this.listener.signal(signal);
  }

  private async take(type: 'offer' | 'answer', signal: Signal): Promise<void> {
    this.otherPrint = signal.fingerprint;
    await this.peer?.setRemoteDescription({ type, sdp: makeSdp(type, signal) });
  }

  private fail(): void {
    if (this.isOver) return;
    this.cancel();
    this.listener.failed();
  }
}

/** Bare WebRTC data channels. `servers` is asked at each handshake that may reach anywhere. */
export function browserHandshaker(servers: () => RTCConfiguration = () => ({})): Handshaker {
  return {
    begin: (reach, offer, listener) => new BrowserHandshake(reach === 'nearby' ? {} : servers(), offer, listener),
  };
}
