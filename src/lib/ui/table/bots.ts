import { BotWorker } from '$lib/bots/bot-worker';
import type { Move } from '$lib/games/game';
import type { BotRequest } from '$lib/table/table';
import { profile } from '../app/profile.svelte';
import { loadScreen } from '../registry';

const THINKING_MS = { slow: 1300, normal: 700, fast: 200 };

/** Set by the table on screen: until when it is showing something, and whether its player is only watching. */
export const pace = { busyUntil: 0, hurry: false };

const worker = new BotWorker();
const sleep = (milliseconds: number): Promise<void> => new Promise((wake) => setTimeout(wake, milliseconds));

/** A bot's move, held back to a pace that a person can follow. A lesson gives the move itself. */
export async function pacedBot(request: BotRequest, scripted?: Move): Promise<Move> {
  const usual = THINKING_MS[pace.hurry ? 'fast' : profile.settings.botSpeed];
  const share = (await loadScreen(request.game)).thinkingShare?.(request.view) ?? 1;
  const [move] = await Promise.all([scripted ?? worker.choose(request), sleep(usual * share)]);
  await sleep(pace.busyUntil - performance.now());
  return move;
}
