import { NOBODY, type Seat, type Summary, type Viewer } from '../game';
import { SEATS, type Trump } from './cards';
import { finishOf } from './scoring';
import type { State } from './state';

export const ROLES = ['declarer', 'friend', 'defender'] as const;
export type Role = (typeof ROLES)[number];

export type MightyFacts = {
  declarer: Seat;
  friend: Seat | null;
  trump: Trump;
  contract: number;
  /** Of the declarer's side. */
  points: number;
};

export function roleIn({ declarer, friend }: MightyFacts, seat: Seat): Role {
  return seat === declarer ? 'declarer' : seat === friend ? 'friend' : 'defender';
}

export function summarise(state: State, seat: Viewer): Summary {
  const { trump, contract, points } = finishOf(state);
  const friend = state.friend === NOBODY ? null : state.friend;
  const facts: MightyFacts = { declarer: state.declarer, friend, trump, contract, points };
  const rows = seat === null ? [] : [`role/${roleIn(facts, seat)}`];
  if (seat === facts.declarer) rows.push(`bid/${contract}`, `trump/${trump}`);
  // A contract that is just made can score nothing, so the sign of a score does not tell.
  const results = Array.from({ length: SEATS }, (_, other) =>
    (roleIn(facts, other) !== 'defender') === points >= contract ? ('won' as const) : ('lost' as const),
  );
  return { results, facts, rows };
}
