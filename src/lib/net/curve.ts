import { ed25519, x25519 } from '@noble/curves/ed25519.js';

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
