import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, createView, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from '$lib/core/digest';
import type { Random } from '$lib/core/random';

export const SECRET_BYTES = 32;

/** A hand's secret. Each use has a key of its own, derived from it. */
export class Secret {
  readonly cipherKey: Uint8Array;

  constructor(readonly bytes: Uint8Array) {
    this.cipherKey = this.derive('cipher', null);
  }

  /** Binds the host to the secret and to what each seat brought, and shows neither. */
  commitment(entries: readonly unknown[]): string {
    return bytesToHex(this.derive('commitment', entries));
  }

  /** The shuffle's numbers: HMAC-SHA-256 in counter mode, under the secret and the guests' bytes. */
  shuffler(guestBytes: readonly string[]): Random {
    const key = this.derive('shuffle', [...guestBytes].sort());
    const words: number[] = [];
    let counter = 0;
    const nextWord = (): number => {
      if (words.length === 0) {
        const block = createView(hmac(sha256, key, utf8ToBytes(String(counter++))));
        for (let at = 0; at < block.byteLength; at += 4) words.push(block.getUint32(at));
      }
      return words.splice(0, 1)[0];
    };
    return (bound) => uniformBelow(bound, nextWord);
  }

  private derive(use: string, data: unknown): Uint8Array {
    return hmac(sha256, this.bytes, utf8ToBytes(canonicalJson([use, data])));
  }
}

/** How a hand's hidden parts are kept from those who store them. */
export interface Vault {
  /** One share for each voter, of which a majority rebuilds the secret. A lone voter's share is the secret. */
  share(secret: Secret, voters: number, majority: number): Promise<Uint8Array[]>;
  seal(secret: Secret, json: string): string;
  /** Null if it was sealed under another secret, or is damaged. */
  unseal(secret: Secret, sealed: string): string | null;
}

/** Skips the 32-bit words past the last whole multiple of the bound, which would favour low numbers. */
export function uniformBelow(bound: number, nextWord: () => number): number {
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = nextWord();
    if (word < limit) return word % bound;
  }
}
