import type { BaseView, Move } from '$lib/games/game';
import type { Random } from '$lib/core/random';
import type { Expert } from './search/decision';
import type { Reviewer } from './search/stories';

/** The levels that play by rules of thumb, and answer at once. */
export const QUICK_LEVELS = ['novice', 'club'] as const;
export type QuickLevel = (typeof QUICK_LEVELS)[number];

/** From weakest to strongest. */
export const BOT_LEVELS = [...QUICK_LEVELS, 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A game's bots. One seat's view goes in, with that seat to move, and one of its legal moves comes out. */
export interface Bots<View extends BaseView = BaseView> {
  choose(view: View, level: QuickLevel, random: Random): Move;
}

/** What `bots/<id>/index.ts` gives. The expert is far larger, so it loads apart. */
export interface GameBots {
  bots: Bots;
  loadExpert(): Promise<Expert>;
  loadReviewer(): Promise<Reviewer>;
}

/** Any other level is played by `expert`, even one that this version lacks because a later one stored it. */
export function isQuick(level: string): level is QuickLevel {
  return QUICK_LEVELS.some((quick) => quick === level);
}
