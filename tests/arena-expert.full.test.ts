import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isPointCard } from '$lib/games/mighty/cards';
import { PASS } from '$lib/games/mighty/moves';
import { PRESETS, atSeats } from '$lib/games/mighty/presets';
import { measureExpert } from '../scripts/arena/expert';
import { parseFlags } from '../scripts/arena/flags';
import { conductRivalry } from '../scripts/arena/mighty-conduct';
import { bot, type Player } from '../scripts/arena/mighty-players';
import { Results } from '../scripts/arena/results';

test.each([2, 3, 4, 5, 6, 7])('the strangers play %i seats to the end', async (seats) => {
  const run = { deals: 3, seed: 2, work: 2, field: 'strangers' } as const;
  const [{ mean }] = await measureExpert('mighty', atSeats(PRESETS.standard, seats), run, new Results());
  expect(mean).not.toBeNaN();
});

test("the conduct table tells club's manners from a boor's", () => {
  const sharesOf = (player: Player) => {
    const { playDeal, rowsOf } = conductRivalry(PRESETS.nts, player);
    return rowsOf(Array.from({ length: 40 }, (_, seed) => playDeal(seed))).map(({ mean }) => mean);
  };
  const boor: Player = (view, random, state) => {
    if (view.phase === 'auction') return [view.legal[0], view.legal[3]].at(view.calls.length) ?? PASS;
    return (view.phase === 'tricks' && view.legal.find(isPointCard)) || bot('club')(view, random, state);
  };
  const [made, ...oddities] = sharesOf(bot('club'));
  expect(made).toBeGreaterThan(0.55);
  expect(oddities).toEqual([0, 0, 0]);
  const [boorsMade, ...boorsOddities] = sharesOf(boor);
  expect(boorsMade).toBeLessThan(made);
  for (const share of boorsOddities) expect(share).toBeGreaterThan(0.1);
});

test('a run that was cut short is taken up where it stopped, and ends with the same figures', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'arena-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'results');
  const run = (deals: number, results: Results) =>
    measureExpert('mighty', PRESETS.nts, { deals, seed: 2, work: 2 }, results);
  await run(2, new Results(file));
  appendFileSync(file, readFileSync(file, 'utf8').split('\t')[0].replace(/0$/, '2\t99'));
  expect(await run(3, new Results(file))).toEqual(await run(3, new Results()));
  expect(readFileSync(file, 'utf8').match(/;\n/g)).toHaveLength(3);
});

test.each([
  [['--work', '0'], '--work takes a whole number from 1'],
  [['--level', 'novice'], '--level is one of: club, expert'],
])('%j is refused with its cause', (args, cause) => {
  expect(() => parseFlags(args)).toThrow(cause);
});
