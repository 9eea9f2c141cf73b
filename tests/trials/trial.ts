import type { SideLayout } from '$lib/games/duel/puzzles/layout';

/** What a card says in English, and a position that shows it to be so. Seat 0, `own`, moves first. */
export interface Trial {
  says: string;
  own: SideLayout;
  foe?: SideLayout;
  moves: string[];
  then: { own?: object; foe?: object; legal?: string[] };
  /** A position like it in which the card must not work after these moves: it cannot be played, and asks nothing. */
  never?: { own: SideLayout; foe?: SideLayout; moves?: string[] };
}
