import { expect, it } from 'vitest';
import { command } from './command';

it('holds every invariant in 200 runs, which meet every game and size, elections, voided hands and relayed links', () => {
  const { status, stdout } = command('--seed', '1', '--runs', '200');
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(
    /duel.*mighty.*pebbles[^]*of 2.*of 3.*of 4.*of 5.*of 6.*of 7[^]*finished.*voided[^]*Elections won: \d{3}[^]*through a third: \d{3}[^]*server: \d{3}/,
  );
}, 300_000);
