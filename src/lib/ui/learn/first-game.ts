import { loadGame } from '$lib/games/registry';
import { newId } from '../app/ids';
import { botPlayer } from '../app/players';
import { profile } from '../app/profile.svelte';
import { startSolo } from '../table/solo';
import { loadTeaching } from './courses';

/** One real game under the usual rules against novices, with the coach beside the player. */
export async function startFirstGame(gameId: string, replaceState: boolean): Promise<void> {
  const [game] = await Promise.all([loadGame(gameId), loadTeaching(gameId), import('./Companion.svelte')]);
  if (!game) throw new Error(`No game is registered as ${gameId}.`);
  const id = newId();
  profile.choose('coached', id);
  profile.choose('welcomed', true);
  const bots = Array.from({ length: game.seats - 1 }, (_, index) => botPlayer(index, 'novice'));
  await startSolo({ id, game: gameId, options: Object.values(game.presets)[0], length: 1, bots }, replaceState);
}
