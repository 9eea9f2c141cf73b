import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { simulate } from './run';

function command(...flags: string[]) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'tests/simulator/main.ts', ...flags], { encoding: 'utf8' });
}

it('holds every invariant in 200 runs, which meet every game and size, elections, voided hands and relayed links', () => {
  const { status, stdout } = command('--seed', '1', '--runs', '200');
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(
    /duel.*mighty.*pebbles[^]*of 2.*of 3.*of 4.*of 5.*of 6.*of 7[^]*finished.*voided[^]*Elections won: \d{3}[^]*through a third: \d{3}[^]*server: \d{3}/,
  );
}, 300_000);

it('repeats a run exactly from its seed', async () => {
  const [first, again, other] = [await simulate(3, true), await simulate(3, true), await simulate(4, true)];
  expect(again.trace).toEqual(first.trace);
  expect(other.trace).not.toEqual(first.trace);
});

it('names a flag that it cannot read', () => {
  expect(command('--runs', 'many')).toMatchObject({ status: 2, stderr: expect.stringContaining('--runs must be') });
});
