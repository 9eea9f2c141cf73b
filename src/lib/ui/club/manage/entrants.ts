import type { Entrant } from '$lib/club/roster';
import { newId } from '../../app/ids';
import { PERSON_AVATARS, tidyName } from '../../app/players';

/** Several may be typed or pasted at once. */
export const namesIn = (typed: string): string[] =>
  typed
    .split(/[,，、;\n]/)
    .map(tidyName)
    .filter(Boolean);

/** With the avatar that the fewest of the others have. */
export function newEntrant(name: string, others: readonly Entrant[]): Entrant {
  const uses = (avatar: string): number => others.filter((other) => other.avatar === avatar).length;
  return { id: newId(), name, avatar: PERSON_AVATARS.toSorted((a, b) => uses(a) - uses(b))[0] };
}
