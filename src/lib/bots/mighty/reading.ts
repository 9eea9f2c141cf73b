import type { Card } from '$lib/games/mighty/cards';
import type { View } from '$lib/games/mighty/view';
import { positionOf, type Position } from './position';
import { partnerChances, sidesOf, type Sides } from './sides';
import { whereaboutsOf, type Whereabouts } from './whereabouts';

/** How closely a player follows the hand. */
export interface Attention {
  notesVoids: boolean;
  /** How many tricks back the player remembers who helped whom. */
  memory: number;
}

/** A position, with what the player makes of it. */
export interface Reading {
  position: Position;
  where: Whereabouts;
  ways: Sides[];
  /** For each seat, the chance that it is on the player's side. */
  partners: number[];
}

export function readingOf(view: View, { notesVoids, memory }: Attention): Reading {
  const position = positionOf(view);
  const where = whereaboutsOf(position, notesVoids);
  const ways = sidesOf(position, where, memory);
  return { position, where, ways, partners: partnerChances(position, ways) };
}

/** The chance that an opponent, or else a partner, holds this card. */
export function heldBy(side: 'opponent' | 'partner', { position, where, partners }: Reading, card: Card): number {
  if (!position.knowledge.places.has(card)) return 0;
  if (card === position.called) return Number((position.role === 'declarer') === (side === 'partner'));
  let chance = 0;
  partners.forEach((partner, seat) => {
    chance += where.chances[card][seat] * (side === 'partner' ? partner : 1 - partner);
  });
  return chance;
}
