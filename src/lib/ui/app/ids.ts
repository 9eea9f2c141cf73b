import { hex } from '@scure/base';
import { systemRandomBytes } from '$lib/net/platform/system';

/** Plain HTTP has no `randomUUID`. */
export function newId(): string {
  return hex.encode(systemRandomBytes(8));
}
