import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import type { RandomBytes } from './clock';
import type { DeviceId } from './mesh';

const KEY_BYTES = 32;
/** Each sealing has a key of its own, so the nonce need not vary. */
const NONCE = new Uint8Array(12);

export const deviceIdSchema = v.pipe(v.string(), v.regex(/^[\da-f]{64}$/));

/** 128 bits that stand for these texts, in hexadecimal. */
export function digest(...parts: string[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))).subarray(0, 16));
}

/** The slow mathematics behind a device's key. Keys are 32 bytes. Any of these may throw on a malformed key. */
export interface Curve {
  publicKey(secret: Uint8Array): Uint8Array;
  sign(message: Uint8Array, secret: Uint8Array): Uint8Array;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
  /** The same bytes from either side's secret and the other's public key. */
  sharedSecret(secret: Uint8Array, publicKey: Uint8Array): Uint8Array;
}

export const curve25519: Curve = {
  publicKey: (secret) => ed25519.getPublicKey(secret),
  sign: (message, secret) => ed25519.sign(message, secret),
  verify: (signature, message, publicKey) => ed25519.verify(signature, message, publicKey, { zip215: false }),
  sharedSecret: (secret, publicKey) =>
    x25519.getSharedSecret(ed25519.utils.toMontgomerySecret(secret), ed25519.utils.toMontgomery(publicKey)),
};

/** A device's key pair. The secret never leaves it. */
export class Identity {
  readonly id: DeviceId;

  constructor(
    private readonly secret: Uint8Array,
    private readonly randomBytes: RandomBytes,
    private readonly curve: Curve = curve25519,
  ) {
    this.id = bytesToHex(curve.publicKey(secret));
  }

  sign(text: string): string {
    return bytesToHex(this.curve.sign(utf8ToBytes(text), this.secret));
  }

  isSigned(text: string, signature: string, signer: DeviceId): boolean {
    try {
      return this.curve.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(signer));
    } catch {
      return false;
    }
  }

  /** A password for one purpose, which only this device can make again. */
  password(purpose: string): string {
    return digest('password', bytesToHex(this.secret), purpose);
  }

  /** A new key pair, for one use. */
  oneTime(): Identity {
    return new Identity(this.randomBytes(KEY_BYTES), this.randomBytes, this.curve);
  }

  /** What only this key's holder and the other's can work out. Throws if that is not a key. */
  sharedWith(other: DeviceId): Uint8Array {
    return this.curve.sharedSecret(this.secret, hexToBytes(other));
  }

  sealTo(device: DeviceId, plain: Uint8Array): Uint8Array {
    const oneTimeSecret = this.randomBytes(KEY_BYTES);
    const oneTimeKey = this.curve.publicKey(oneTimeSecret);
    const shared = this.curve.sharedSecret(oneTimeSecret, hexToBytes(device));
    return concatBytes(oneTimeKey, cipherOf(shared, oneTimeKey, device).encrypt(plain));
  }

  unseal(sealed: Uint8Array): Uint8Array | null {
    try {
      const oneTimeKey = sealed.subarray(0, KEY_BYTES);
      const shared = this.curve.sharedSecret(this.secret, oneTimeKey);
      return cipherOf(shared, oneTimeKey, this.id).decrypt(sealed.subarray(KEY_BYTES));
    } catch {
      return null;
    }
  }
}

function cipherOf(shared: Uint8Array, oneTimeKey: Uint8Array, reader: DeviceId): ReturnType<typeof chacha20poly1305> {
  return chacha20poly1305(sha256(concatBytes(shared, oneTimeKey, hexToBytes(reader))), NONCE);
}
