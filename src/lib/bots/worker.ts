// The quick levels have a worker of their own: sharing one would bundle parts of the expert with the first card.
import { expose } from 'comlink';
import { seededRandom } from '$lib/core/random';
import type { QuickLevel } from './bot';
import { loadBots } from './registry';
import { type BotChoice, loadFor, steadyRandom, type Position } from './request';

const random = seededRandom(Math.floor(Math.random() * 2 ** 32));

expose({
  load: async ({ game }: BotChoice) => void (await loadBots(game)),
  answer: async (request: Position & { level: QuickLevel; isSteady?: boolean }) => {
    const { view, level, isSteady } = request;
    return (await loadFor(request, loadBots)).choose(view, level, isSteady ? steadyRandom(view) : random);
  },
});
