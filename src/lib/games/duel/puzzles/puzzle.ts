import { PRESETS } from '../options';
import type { DuelDeal } from '../state';
import { layOut, type SideLayout } from './layout';

export const PUZZLE_RULES = PRESETS.classic;

/** A position that the player can win this turn, whatever the opponent answers. */
export interface Puzzle {
  /** Stands in its address and in the stored progress. */
  id: string;
  own: SideLayout;
  foe: SideLayout;
  /** A card that a winning line begins with. */
  begin: string;
}

const USUAL_LIFE = 4000;

/** Where a deck is not given it holds one harmless card, so that nobody is about to lose for want of one. */
export function dealOf({ own, foe }: Puzzle): DuelDeal {
  return layOut(
    [own, foe].map((side) => ({ deck: 'dawn-crier', ...side })),
    USUAL_LIFE,
  );
}
