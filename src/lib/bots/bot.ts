import type { BaseView, Move } from '$lib/games/game';
import type { Random } from '$lib/games/random';

/** From weakest to strongest. */
export const BOT_LEVELS = ['novice', 'club'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A game's bots. One seat's view goes in, with that seat to move, and one of its legal moves comes out. */
export interface Bots<View extends BaseView = BaseView> {
  choose(view: View, level: BotLevel, random: Random): Move;
}
