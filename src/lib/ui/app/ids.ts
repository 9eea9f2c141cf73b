import { bytesToHex } from '@noble/hashes/utils.js';
import { systemRandomBytes } from '$lib/net/platform/system';

/** Plain HTTP has no `randomUUID`. */
export function newId(): string {
  return bytesToHex(systemRandomBytes(8));
}
