import { NOBODY, type Seat, type Summary, type Viewer } from '../game';
import type { Trump } from './cards';
import { finishOf, isMade } from './scoring';
import { isOut, seatsAt, type State } from './state';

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
  const rows = seat === null || isOut(state, seat) ? [] : [`role/${roleIn(facts, seat)}`];
  if (seat === facts.declarer) rows.push(`bid/${contract}`, `trump/${trump}`);
  // A contract that is just made can score nothing, so the sign of a score does not tell.
  const made = isMade(state.layout, facts);
  const results = seatsAt(state.layout).map((other) =>
    isOut(state, other) ? 'out' : (roleIn(facts, other) !== 'defender') === made ? 'won' : 'lost',
  );
  return { results, facts, rows };
}
