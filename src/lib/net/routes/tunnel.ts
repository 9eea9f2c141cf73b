import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Identity } from '../identity';
import type { Connection, ConnectionListener, Path } from '../transport';
import { type DataPacket, MOST_SEALED_BYTES, TUNNEL_NAME_BYTES } from './packets';

const KEY_BYTES = 32;
/** A packet this far behind the newest counts as lost. */
const WINDOW = 512;
const HANG_UP = '';

export const tunnelName = (key: string): string => key.slice(0, 2 * TUNNEL_NAME_BYTES);

function cipherOf(key: Uint8Array, number: number): ReturnType<typeof chacha20poly1305> {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setBigUint64(4, BigInt(number));
  return chacha20poly1305(key, nonce);
}

/**
 * A connection through another member or the server, encrypted between two one-time keys. They are its fingerprints, so a carrier
 * who puts its own keys in their place fails the greeting.
 */
export class Tunnel implements Connection {
  readonly fingerprints: Connection['fingerprints'];
  private readonly sendingKey: Uint8Array;
  private readonly receivingKey: Uint8Array;
  private listener: ConnectionListener | null = null;
  private sent = 0;
  private newest = 0;
  private readonly seen: number[] = [];
  private isClosed = false;

  /** Throws if `otherKey` is not a key. */
  constructor(
    own: Identity,
    otherKey: string,
    readonly path: Path,
    private readonly hooks: { transmit(packet: DataPacket): void; closed(): void },
  ) {
    const shared = own.sharedWith(otherKey);
    const keyOf = (from: string, to: string): Uint8Array =>
      hkdf(sha256, shared, undefined, utf8ToBytes(`tunnel ${from} ${to}`), KEY_BYTES);
    this.fingerprints = { own: own.id, other: otherKey };
    this.sendingKey = keyOf(own.id, otherKey);
    this.receivingKey = keyOf(otherKey, own.id);
  }

  listen(listener: ConnectionListener): void {
    this.listener = listener;
  }

  send(text: string): void {
    if (this.isClosed) return;
    const sealed = cipherOf(this.sendingKey, ++this.sent).encrypt(utf8ToBytes(text));
    if (sealed.length > MOST_SEALED_BYTES) return;
    this.hooks.transmit(['data', tunnelName(this.fingerprints.other), this.sent, sealed]);
  }

  close(): void {
    this.send(HANG_UP);
    this.isClosed = true;
    this.hooks.closed();
  }

  /** What is forged or played again is dropped unseen, so a carrier cannot get the other end blamed for it. */
  receive([, , number, sealed]: DataPacket): void {
    if (this.isClosed || number <= this.newest - WINDOW || this.seen[number % WINDOW] === number) return;
    const text = this.unseal(number, sealed);
    if (text === null) return;
    this.seen[number % WINDOW] = number;
    this.newest = Math.max(this.newest, number);
    if (text === HANG_UP) this.sever();
    else this.listener?.receive(text);
  }

  /** Ends it as though the other end had hung up. */
  sever(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.hooks.closed();
    this.listener?.closed();
  }

  private unseal(number: number, sealed: Uint8Array): string | null {
    try {
      return new TextDecoder().decode(cipherOf(this.receivingKey, number).decrypt(sealed));
    } catch {
      return null;
    }
  }
}
