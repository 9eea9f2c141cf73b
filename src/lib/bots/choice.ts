import type { Move } from '$lib/games/game';

/** Of one move each, or of two plans, whose discards may come in any order. */
export function isSameChoice(one: readonly Move[], other: readonly Move[]): boolean {
  return one.length === other.length && one.every((move) => other.includes(move));
}
