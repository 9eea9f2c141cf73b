import { m } from '$lib/paraglide/messages';
import type { Line, SetResults } from '$lib/practice/sets';
import { nameOf } from '../../app/players';

export interface Contestant {
  name: string;
  /** By deal. Null until the player has played it, so that nothing is spoiled. */
  lines: (Line | null)[];
}

/** The player, any friends, and last the expert. */
export function contestantsOf({ own, pars, rivals }: SetResults): Contestant[] {
  const unspoiled = (lines: (Line | null)[]): (Line | null)[] => lines.map((line, at) => own[at] && line);
  return [
    { name: m.you(), lines: own },
    ...rivals.map((rival) => ({ name: nameOf(rival), lines: unspoiled(rival.lines) })),
    { name: m.coach_expert(), lines: unspoiled(pars) },
  ];
}
