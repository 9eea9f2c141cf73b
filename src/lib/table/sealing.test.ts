import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeWorld } from '../../../tests/support/net-world';
import { shuffled } from '../core/random';
import { EMPTY_LOG, sealLog, unsealLog, type Log } from './log';
import { digest } from '$lib/core/digest';
import { Secret, uniformBelow } from './sealing';
import { cipherVault, rebuildSecret } from './consensus/vault';

const { randomBytes } = makeWorld();
const vault = cipherVault(randomBytes);
const secret = new Secret(randomBytes(32));

describe('the shuffle', () => {
  it('skips the words that would favour low numbers', () => {
    const words = [2 ** 32 - 1, 2 ** 32 - 42, 2 ** 32 - 43];
    expect(uniformBelow(53, () => words.shift()!)).toBe(52);
    expect(words).toEqual([]);
  });

  it('gives every order of four cards equally often', () => {
    const random = secret.shuffler([]);
    const counts = new Map<string, number>();
    for (let deal = 0; deal < 24_000; deal++) {
      const order = shuffled([1, 2, 3, 4], random).join();
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    expect(counts.size).toBe(24);
    // The 99.9th percentile for 23 degrees of freedom.
    expect(chiSquared).toBeLessThan(49.7);
  });

  it('depends on the secret and on every guest’s bytes, but not on an order that the host could choose', () => {
    const draws = (from: Secret, bytes: string[]) => shuffled([...Array(53).keys()], from.shuffler(bytes));
    expect(draws(secret, ['a', 'b'])).toEqual(draws(secret, ['b', 'a']));
    expect(draws(secret, ['a', 'b'])).not.toEqual(draws(secret, ['a', 'c']));
    expect(draws(secret, ['a', 'b'])).not.toEqual(draws(new Secret(randomBytes(32)), ['a', 'b']));
  });
});

describe('a secret', () => {
  it('is rebuilt by any majority of its shares, and not by fewer', async () => {
    const shares = await vault.share(secret, 5, 3);
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(shares, { minLength: 1 }), async (some) => {
        const rebuilt = await rebuildSecret(some);
        expect(rebuilt.commitment([]) === secret.commitment([])).toBe(some.length >= 3);
      }),
    );
  });

  it('seals a log to a size that depends only on the number of moves, and alone opens it', () => {
    const move = fc.tuple(fc.nat(11), fc.nat(2 ** 31 - 1));
    fc.assert(
      fc.property(fc.array(move), (moves) => {
        const log: Log = { ...EMPTY_LOG, length: moves.length, moves };
        const sealed = sealLog(vault, secret, log);
        expect(unsealLog(vault, secret, sealed)).toEqual(log);
        expect(unsealLog(vault, new Secret(randomBytes(32)), sealed)).toBeNull();
        expect(sealLog(vault, secret, { ...log, moves: moves.map(() => [0, 0]) })).toHaveLength(sealed.length);
      }),
    );
  });
});

it('gives the same digest whatever the order of keys', () => {
  expect(digest({ a: 1, b: [{ c: 2, d: 3 }] })).toBe(digest({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(digest([1, 2])).not.toBe(digest([2, 1]));
});
