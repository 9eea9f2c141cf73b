import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import released from '../../../../tests/fixtures/saved-matches-v1.json';
import signed from '../../../../tests/fixtures/saved-matches-v2.json';
import sized from '../../../../tests/fixtures/saved-matches-v3.json';
import listed from '../../../../tests/fixtures/saved-matches-v4.json';
import { makeWorld } from '../../../../tests/support/net-world';
import { linkedPhones, Phone } from '../../../../tests/support/table-world';
import { duel } from '../../games/duel/duel';
import { mighty } from '../../games/mighty/mighty';
import { loadGame } from '../../games/registry';
import { resumeMatch } from '../alone';
import type { SavedMatch } from '../table';

const [{ saved: mightyAlone }] = released.alone;

function resumeAlone(data: unknown) {
  const phone = new Phone(makeWorld(), 'ann', mighty, true);
  return resumeMatch(phone.services, mighty, { ...mightyAlone, data });
}

describe('a match saved by version 1', () => {
  it.each(released.alone)('of $saved.game against bots goes on from the same move', async (fixture) => {
    const world = makeWorld();
    const phone = new Phone(world, 'ann', (await loadGame(fixture.saved.game))!, true);
    phone.saved.set('match', fixture.saved);
    phone.resume();
    await world.until(() => phone.now.view, 100);
    expect([phone.now.view!.publicMoves, phone.now.view!.legal.length]).toEqual([fixture.publicMoves, fixture.legal]);
    phone.setAutoplay(true);
    await world.until(() => phone.now.result, 120_000);
    expect(phone.now.result!.fairness).toBe('verified');
  });
});

describe.each([
  [1, released.together],
  [2, signed.together],
  [3, sized.together],
])('a match among three people, saved by version %i,', (_version, together) => {
  it('goes on with two of them, and is verified', async () => {
    const { phones, until } = await linkedPhones(mighty, 3);
    const back = phones.slice(1);
    for (const [index, phone] of phones.entries()) phone.saved.set('match', together.saved[index]);
    for (const phone of back) phone.resume();
    await until(() => back.every(({ now }) => now.view?.publicMoves === together.publicMoves), 3000);
    for (const phone of back) phone.setAutoplay(true);
    await until(() => back.every(({ now }) => now.result?.fairness === 'verified'), 60_000);
  });
});

describe.each([
  [3, sized.duel],
  [4, listed.duel],
])('a duel between two people, saved by version %i,', (_version, { saved, publicMoves }) => {
  it('goes on, and is verified', async () => {
    const { phones, until } = await linkedPhones(duel, 2, 4);
    for (const [index, phone] of phones.entries()) phone.saved.set('match', saved[index]);
    for (const phone of phones) phone.resume();
    await until(() => phones.every(({ now }) => now.view?.publicMoves === publicMoves), 3000);
    for (const phone of phones) phone.setAutoplay(true);
    await until(() => phones.every(({ now }) => now.result), 300_000);
    expect(phones.map(({ now }) => now.result!.fairness)).toEqual(['verified', 'verified']);
  });
});

describe('a saved match', () => {
  it('opens under options that a new match would refuse as contradictory', () => {
    const { setup } = mightyAlone.data;
    const options = { ...setup.options, doubleNoTrump: true };
    expect(resumeAlone({ ...mightyAlone.data, setup: { ...setup, options } }).ok).toBe(true);
  });

  it('from a later version, or from another device, is refused as such', () => {
    expect(resumeAlone({ version: 5 })).toMatchObject({ problem: { key: 'problem_table_saved_newer' } });
    expect(resumeAlone({ ...mightyAlone.data, device: 'other' })).toMatchObject({
      problem: { key: 'problem_table_saved_elsewhere' },
    });
  });

  it('with one wrong digit in its sealed log is refused as damaged', () => {
    const { copy } = mightyAlone.data;
    fc.assert(
      fc.property(fc.nat(copy.sealed.length - 1), (at) => {
        const sealed = copy.sealed.slice(0, at) + (copy.sealed[at] === '0' ? '1' : '0') + copy.sealed.slice(at + 1);
        expect(resumeAlone({ ...mightyAlone.data, copy: { ...copy, sealed } })).toMatchObject({
          problem: { key: 'problem_table_saved_damaged' },
        });
      }),
      { numRuns: 30 },
    );
  });

  it('with any field replaced by anything is refused, or still shows a view', async () => {
    const paths = (part: unknown): string[][] =>
      typeof part === 'object' && part !== null
        ? Object.entries(part).flatMap(([key, inner]) => [[key], ...paths(inner).map((path) => [key, ...path])])
        : [];
    const damage = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(40));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...paths(mightyAlone.data)), damage, async (path, wrong) => {
        const saved: SavedMatch = structuredClone(mightyAlone);
        const parent = path.slice(0, -1).reduce((part, key) => (part as Record<string, unknown>)[key], saved.data);
        Object.assign(parent as object, { [path.at(-1)!]: wrong });
        const world = makeWorld();
        const opened = resumeMatch(new Phone(world, 'ann', mighty, true).services, mighty, saved);
        if (opened.ok) await world.until(() => opened.value.snapshot.view, 100);
      }),
      { numRuns: 400 },
    );
  });
});
