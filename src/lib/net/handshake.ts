import type { Signal } from './signal';
import type { Connection } from './transport';

/** `nearby` offers only this device's own addresses. `anywhere` also asks the room's STUN and TURN servers. */
export type Reach = 'nearby' | 'anywhere';

export interface HandshakeListener {
  /** To be carried to the other device. */
  signal(signal: Signal): void;
  opened(connection: Connection): void;
  /** This device has no address to offer, or the browser refuses. A missing path is mere silence. */
  failed(): void;
}

export interface Handshake {
  /** Gives an offer its answer. */
  accept(answer: Signal): void;
  /** The listener hears nothing more. A connection that has opened lives on. */
  cancel(): void;
}

/** Connections with no broker: the caller carries the signals. No listener is called before the call returns. */
export interface Handshaker {
  /** Answers `offer` or, without one, makes an offer. */
  begin(reach: Reach, offer: Signal | null, listener: HandshakeListener): Handshake;
}
