import type { Cancel } from './clock';

/** A broker's socket has been seen to take 20 s to open. */
export const REGISTER_WITHIN = 30_000;

/** Which way a connection runs. */
export type Path = { kind: 'direct' } | { kind: 'member'; carrier: string } | { kind: 'server' };

export interface ConnectionListener {
  receive(text: string): void;
  /** The other end hung up. A connection may also die without a word. */
  closed(): void;
}

/** Carries texts between two devices. It may lose, delay, reorder or double them. */
export interface Connection {
  /** Name the encrypted channel's two ends. A device in the middle would make them differ between the two sides. */
  readonly fingerprints: { own: string; other: string };
  readonly path: Path;
  /** Replaces the listener. */
  listen(listener: ConnectionListener): void;
  send(text: string): void;
  /** The listener hears nothing more, not even `closed`. */
  close(): void;
}

/**
 * - `absent`: nobody is registered there.
 * - `silent`: somebody is, and did not answer.
 * - `noPath`: they answered, but no packet gets through.
 */
export type DialFailure = 'absent' | 'silent' | 'noPath' | 'noBroker';

/**
 * - `taken`: another token holds the address.
 * - `evicted`: another holder of our token has taken it.
 * - `asleep`: a proxy answers for the server, or nothing does in time.
 */
export type Loss = 'taken' | 'evicted' | 'asleep' | 'noBroker';

export interface EndpointListener {
  registered(): void;
  /** The endpoint is closed, and its unfinished dials fail. Connections that it made live on. */
  lost(cause: Loss): void;
  incoming(connection: Connection): void;
}

/** One registration at a broker. */
export interface Endpoint {
  /** Only once registered. Calls `done` once, unless cancelled. */
  dial(address: string, done: (result: Connection | DialFailure) => void): Cancel;
  /** Gives up the address. Unfinished dials fail, and connections live on. */
  close(): void;
}

/** A way for devices to find each other. No listener is called before the call that was given it returns. */
export interface Transport {
  /** The same token takes an address from whoever holds it, who may not be told. */
  register(address: string, token: string, listener: EndpointListener): Endpoint;
}
