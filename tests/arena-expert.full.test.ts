import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PRESETS } from '$lib/games/mighty/presets';
import { measureExpert } from '../scripts/arena/expert';
import { parseFlags } from '../scripts/arena/flags';
import { Results } from '../scripts/arena/results';

test('even at low work, the expert gains over club under nts', async () => {
  const [{ mean, margin }] = await measureExpert(
    'mighty',
    PRESETS.nts,
    { deals: 30, seed: 1, work: 16 },
    new Results(),
  );
  expect(mean - margin).toBeGreaterThan(0);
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
