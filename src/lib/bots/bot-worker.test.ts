import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeMove } from '$lib/games/mighty/notation';
import { seededRandom } from '$lib/core/random';
import { viewAt } from '../../../tests/suites/mighty-positions';
import { botService } from './answer';
import { BotWorker } from './bot-worker';

const view = viewAt({ hands: ['SA JK HA HK HQ HJ H9 H8 DA CA'] });
const request = { game: 'mighty', level: 'club', view };
let workers: ChannelWorker[] = [];
let bots: BotWorker;

/** A worker whose far end is in this thread. */
class ChannelWorker extends EventTarget {
  channel = new MessageChannel();
  terminated = false;

  constructor() {
    super();
    workers.push(this);
    this.channel.port1.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent('message', { data }));
    expose(botService(seededRandom(1)), this.channel.port2);
  }

  postMessage(message: unknown) {
    this.channel.port1.postMessage(message);
  }

  terminate() {
    this.terminated = true;
    this.channel.port1.close();
  }
}

beforeEach(() => {
  workers = [];
  vi.stubGlobal('Worker', ChannelWorker);
  vi.stubGlobal('navigator', { hardwareConcurrency: 1 });
  bots = new BotWorker();
});

afterEach(() => {
  bots.close();
  vi.unstubAllGlobals();
});

test('one worker starts on first use and answers every request', async () => {
  expect(workers).toHaveLength(0);
  const moves = await Promise.all([bots.choose(request), bots.choose({ ...request, level: 'novice' })]);
  expect(moves.map(writeMove)).toEqual(['bid H 11', 'bid H 11']);
  expect(workers).toHaveLength(1);
});

test('a request that cannot be answered is rejected with the cause, and the worker lives on', async () => {
  await expect(bots.choose({ ...request, game: 'constructor' })).rejects.toThrow('No bot plays "constructor"');
  await expect(bots.choose({ ...request, view: { ...view, legal: [] } })).rejects.toThrow('not to move');
  expect(view.legal).toContain(await bots.choose(request));
  expect(workers).toHaveLength(1);
});

test('a worker that dies rejects what is waiting, and the next request starts another', async () => {
  const waiting = bots.choose(request);
  workers[0].dispatchEvent(new Event('error'));
  await expect(waiting).rejects.toThrow('failed');
  const next = bots.choose(request);
  workers[0].dispatchEvent(new Event('error'));
  expect(view.legal).toContain(await next);
  expect(workers.map((worker) => worker.terminated)).toEqual([true, false]);
});

test('closing ends the worker and rejects what is waiting', async () => {
  const waiting = bots.choose(request);
  bots.close();
  await expect(waiting).rejects.toThrow('closed');
  expect(workers[0].terminated).toBe(true);
});

test.each([
  [1, 1],
  [4, 3],
  [16, 4],
])('with %i cores the expert shares its work among %i workers', async (hardwareConcurrency, count) => {
  vi.stubGlobal('navigator', { hardwareConcurrency });
  expect(writeMove(await bots.choose({ ...request, level: 'expert' }))).toMatch(/^bid H/);
  expect(workers).toHaveLength(count);
  bots.close();
  expect(workers.every((worker) => worker.terminated)).toBe(true);
});

test('a level from a later version is played by the expert', async () => {
  expect(writeMove(await bots.choose({ ...request, level: 'champion' }))).toMatch(/^bid H/);
});

test("closing while the expert's code loads leaves no worker running", async () => {
  const waiting = bots.choose({ ...request, level: 'expert' });
  bots.close();
  await expect(waiting).rejects.toThrow('closed');
  await vi.dynamicImportSettled();
  expect(workers.filter((worker) => !worker.terminated)).toEqual([]);
});

test.each([
  ['club', 1],
  ['expert', 3],
])('loading the %s bot starts every worker that its moves will need', async (level, count) => {
  vi.stubGlobal('navigator', { hardwareConcurrency: 4 });
  await bots.load({ game: 'mighty', level });
  expect(workers).toHaveLength(count);
  await bots.choose({ ...request, level });
  expect(workers).toHaveLength(count);
});

test('an assessment values every legal move, and repeats for a seed', async () => {
  const asked = { game: 'mighty', view, seed: 5, work: 4 };
  const values = await bots.assess(asked);
  expect(values.map(({ move }) => move).sort()).toEqual([...view.legal].sort());
  expect(await bots.assess(asked)).toEqual(values);
});
