import type { BaseView, Move } from '$lib/games/game';
import type { Random } from '$lib/games/random';
import { BOT_LEVELS } from './bot';
import { loadBots } from './registry';

export interface BotRequest {
  game: string;
  level: string;
  view: BaseView;
}

/** A level that this version lacks, stored by a later one, is played by the strongest that it has. */
export async function answer({ game, level, view }: BotRequest, random: Random): Promise<Move> {
  const bots = await loadBots(game);
  if (!bots) throw new Error(`No bot plays "${game}".`);
  if (view.legal.length === 0) throw new Error('A bot was asked for a seat that is not to move.');
  return bots.choose(view, BOT_LEVELS.find((known) => known === level) ?? BOT_LEVELS[BOT_LEVELS.length - 1], random);
}
