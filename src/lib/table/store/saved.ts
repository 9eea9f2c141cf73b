import { currentMembers, takesPart } from '../context';
import type { MatchData } from './match-data';
import type { SavedMatch } from '../table';

/** Null for a spectator, who has nothing to go on with. */
export function savedMatch(matchData: MatchData, savedAt: number): SavedMatch | null {
  const { device: self, setup, opening, offers } = matchData;
  if (!takesPart(matchData, self) && offers.length === 0) return null;
  const people = currentMembers(matchData).filter(({ device }) => device !== null);
  const own = people.find(({ device }) => device === self);
  return {
    id: setup.id,
    game: setup.game,
    savedAt,
    hand: (opening?.sheet ?? setup.sheet ?? []).length + 1,
    length: setup.length,
    others: people.filter((person) => person !== own).map(({ name }) => name),
    data: { ...matchData },
  };
}
