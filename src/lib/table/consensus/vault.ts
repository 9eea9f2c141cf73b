import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { combine, split } from 'shamir-secret-sharing';
import type { RandomBytes } from '$lib/net/clock';
import { Secret, type Vault } from '../sealing';

const NONCE_BYTES = 24;

/** Shamir's shares of the secret, and XChaCha20-Poly1305 under it with a random nonce. */
export function cipherVault(randomBytes: RandomBytes): Vault {
  return {
    share: async ({ bytes }, voters, majority) => (voters === 1 ? [bytes] : split(bytes, voters, majority)),
    seal({ cipherKey }, json) {
      const nonce = randomBytes(NONCE_BYTES);
      return bytesToHex(concatBytes(nonce, xchacha20poly1305(cipherKey, nonce).encrypt(utf8ToBytes(json))));
    },
    unseal({ cipherKey }, sealed) {
      try {
        const bytes = hexToBytes(sealed);
        const cipher = xchacha20poly1305(cipherKey, bytes.slice(0, NONCE_BYTES));
        return new TextDecoder().decode(cipher.decrypt(bytes.slice(NONCE_BYTES)));
      } catch {
        return null;
      }
    },
  };
}

/** Too few or wrong shares give another secret, which opens nothing. */
export async function rebuildSecret(shares: Uint8Array[]): Promise<Secret> {
  return new Secret(shares.length === 1 ? shares[0] : await combine(shares));
}
