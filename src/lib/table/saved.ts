import { currentMembers, takesPart } from './context';
import type { Memory } from './memory';
import type { SavedMatch } from './table';

/** Null for a spectator, who has nothing to go on with. */
export function savedMatch(memory: Memory, savedAt: number): SavedMatch | null {
  const { device: self, setup, opening, offers } = memory;
  if (!takesPart(memory, self) && offers.length === 0) return null;
  return {
    id: setup.id,
    game: setup.game,
    savedAt,
    hand: (opening?.sheet ?? setup.sheet ?? []).length + 1,
    length: setup.length,
    others: currentMembers(memory).flatMap(({ device, name }) => (device === null || device === self ? [] : name)),
    data: { ...memory },
  };
}
