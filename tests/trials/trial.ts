import type { SideSetup } from '../suites/duel-scene';

/** What a card says in English, and a position that shows it to be so. Seat 0, `own`, moves first. */
export interface Trial {
  says: string;
  own: SideSetup;
  foe?: SideSetup;
  moves: string[];
  then: { own?: object; foe?: object; legal?: string[] };
  /** A position like it in which the card must not work after these moves: it cannot be played, and asks nothing. */
  never?: { own: SideSetup; foe?: SideSetup; moves?: string[] };
}
