import type { Lineup, Pledge } from './opening';
import { canonicalJson, fingerprint } from './sealing';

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
