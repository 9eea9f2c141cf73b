import { chacha20, xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { combine, split } from 'shamir-secret-sharing';
import type { Random } from '$lib/games/random';
import type { RandomBytes } from '$lib/net/clock';

export const SECRET_BYTES = 32;
const NONCE_BYTES = 24;
const BLOCK_BYTES = 64;

/** The same text for equal data, in whatever order a schema has left its keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    typeof part === 'object' && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([left], [right]) => (left < right ? -1 : 1)))
      : part,
  );
}

export function digest(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalJson(value))).subarray(0, 12));
}

/** A hand's secret. Each use has a key of its own, derived from it. */
export class Secret {
  private readonly cipherKey: Uint8Array;

  constructor(readonly bytes: Uint8Array) {
    this.cipherKey = this.derive('cipher', null);
  }

  static async rebuild(shares: Uint8Array[]): Promise<Secret> {
    return new Secret(shares.length === 1 ? shares[0] : await combine(shares));
  }

  async share(count: number, needed: number): Promise<Uint8Array[]> {
    return count === 1 ? [this.bytes] : split(this.bytes, count, needed);
  }

  /** Binds the host to the secret and to what each seat brought, and shows neither. */
  commitment(entries: readonly unknown[]): string {
    return bytesToHex(this.derive('commitment', entries));
  }

  /** The shuffle's numbers: a ChaCha20 keystream under the secret and the guests' bytes. */
  shuffler(guestBytes: readonly string[]): Random {
    const key = this.derive('shuffle', [...guestBytes].sort());
    let words = new DataView(new ArrayBuffer(0));
    let offset = 0;
    let block = 0;
    const nextWord = (): number => {
      if (offset === words.byteLength) {
        words = new DataView(chacha20(key, new Uint8Array(12), new Uint8Array(BLOCK_BYTES), undefined, block++).buffer);
        offset = 0;
      }
      offset += 4;
      return words.getUint32(offset - 4);
    };
    return (bound) => uniformBelow(bound, nextWord);
  }

  seal(json: string, randomBytes: RandomBytes): string {
    const nonce = randomBytes(NONCE_BYTES);
    return bytesToHex(concatBytes(nonce, xchacha20poly1305(this.cipherKey, nonce).encrypt(utf8ToBytes(json))));
  }

  /** Null if it was sealed under another secret, or is damaged. */
  unseal(sealed: string): unknown {
    try {
      const bytes = hexToBytes(sealed);
      const plain = xchacha20poly1305(this.cipherKey, bytes.slice(0, NONCE_BYTES)).decrypt(bytes.slice(NONCE_BYTES));
      return JSON.parse(new TextDecoder().decode(plain));
    } catch {
      return null;
    }
  }

  private derive(use: string, data: unknown): Uint8Array {
    return hmac(sha256, this.bytes, utf8ToBytes(canonicalJson([use, data])));
  }
}

/** Skips the 32-bit words past the last whole multiple of the bound, which would favour low numbers. */
export function uniformBelow(bound: number, nextWord: () => number): number {
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = nextWord();
    if (word < limit) return word % bound;
  }
}
