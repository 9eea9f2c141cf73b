import { expect, it } from 'vitest';
import { command } from './command';
import { simulate } from './run';

it('holds every invariant in 30 runs', () => {
  const { status, stdout } = command('--seed', '1', '--runs', '30');
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/duel.*pebbles[^]*Elections won: [1-9]/);
});

it('repeats a run exactly from its seed', async () => {
  const [first, again, other] = [await simulate(3, true), await simulate(3, true), await simulate(4, true)];
  expect(again.trace).toEqual(first.trace);
  expect(other.trace).not.toEqual(first.trace);
});

it('names a flag that it cannot read', () => {
  expect(command('--runs', 'many')).toMatchObject({ status: 2, stderr: expect.stringContaining('--runs must be') });
});
