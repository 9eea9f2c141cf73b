import type { BotRequest } from '$lib/bots/answer';
import { isQuick } from '$lib/bots/bot';
import { BotWorker } from '$lib/bots/bot-worker';
import type { BotChoice } from '$lib/bots/request';
import type { Move } from '$lib/games/game';
import { loadGame } from '$lib/games/registry';
import { STAND_IN_LEVEL } from '$lib/table/host/turn';
import { profile } from '../app/profile.svelte';
import { botStatus } from './bot-status.svelte';

const THINKING_MS = { slow: 1300, normal: 700, fast: 200 };

/** Set by the table on screen: until when it is showing something, and whether its player is only watching. */
export const pace = { busyUntil: 0, hurry: false };

/** Kept apart, so that a bot that cannot be fetched does not take a loaded one down with it. */
const workers: Record<string, BotWorker> = {};
const sleep = (milliseconds: number): Promise<void> => new Promise((wake) => setTimeout(wake, milliseconds));

function workerFor({ game, level }: BotChoice): BotWorker {
  return (workers[`${game} ${isQuick(level) ? 'quick' : 'expert'}`] ??= new BotWorker());
}

export function loadBot(bot: BotChoice): Promise<void> {
  return workerFor(bot).load(bot);
}

/** Every move tries afresh, so the bots recover when the network does. */
async function choose(request: BotRequest): Promise<Move> {
  const trouble = isQuick(request.level) ? 'failed' : 'noExpert';
  try {
    await loadBot(request);
    const move = await workerFor(request).choose(request);
    if (botStatus.trouble === trouble) botStatus.trouble = botStatus.dismissed = null;
    return move;
  } catch (error) {
    if (botStatus.trouble !== 'failed') botStatus.trouble = trouble;
    if (trouble === 'failed') throw error;
    return choose({ ...request, level: STAND_IN_LEVEL });
  }
}

/** A bot's move, held back to a pace that a person can follow. A lesson gives the move itself. */
export async function pacedBot(request: BotRequest, scripted?: Move): Promise<Move> {
  const usual = THINKING_MS[pace.hurry ? 'fast' : profile.settings.botSpeed];
  const share = (await loadGame(request.game))?.thinkingShare?.(request.view) ?? 1;
  // A failure keeps the pace too, or the table would race through the hand.
  const [outcome] = await Promise.allSettled([scripted ?? choose(request), sleep(usual * share)]);
  await sleep(pace.busyUntil - performance.now());
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}
