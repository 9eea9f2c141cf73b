import type { MatchSetup } from '$lib/table/table';

export function hasBotSeat({ members }: MatchSetup): boolean {
  return members.some(({ bot }) => bot !== null);
}
