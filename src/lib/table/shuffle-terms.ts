import type { DeviceId } from '$lib/net/mesh';
import type { Lineup } from './opening';
import { canonicalJson, fingerprint } from './sealing';

/** A guest and the fingerprint of the bytes that it will give. */
export type Pledge = [device: DeviceId, fingerprint: string];

/** Fixes, before any bytes are shown, all besides the commitment that decides who gets which card. */
export function termsOf({ members, dealer }: Lineup, pledges: readonly Pledge[]): string {
  return fingerprint([members.map(({ id, device }) => [id, device]), dealer, pledges]);
}

/** What a guest signs, so that its bytes fit no other match, deal, commitment or terms. */
export function statementOf(
  matchId: string,
  { deal, hash, terms }: { deal: number; hash: string; terms: string },
  bytes: string,
): string {
  return canonicalJson(['shuffle', matchId, deal, hash, terms, bytes]);
}
