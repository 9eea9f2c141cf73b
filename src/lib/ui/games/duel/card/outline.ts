import type { Card } from '$lib/games/duel/card';
import outlines from '../pictures/outlines.json';

const OUTLINES: Record<string, string> = outlines;

/** A card's picture, as a path on a grid of 512. */
export function outlineOf({ picture }: Card): string {
  return OUTLINES[Object.hasOwn(OUTLINES, picture) ? picture : 'monster-grasp'];
}
