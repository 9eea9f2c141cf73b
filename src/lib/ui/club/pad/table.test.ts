import { expect, it } from 'vitest';
import { outcomeOf } from '$lib/club/lines';
import type { SheetHand } from '$lib/club/sheet';
import { SPADES } from '$lib/games/mighty/cards';
import type { Options } from '$lib/games/mighty/options';
import { writePlayed } from '$lib/games/mighty/played';
import { PRESETS } from '$lib/games/mighty/presets';
import { rounds } from '../../games/mighty/pad/rounds';
import { mightyBook } from '../../games/mighty/rules/book';
import { optionsAt, turnAt, type PadTable } from './table';

const SITTING_OUT: Options = { ...PRESETS.standard, seats: 6, extraSeats: 'sitOut' };
const tableOf = (people: string, options: Options, changes: Partial<PadTable> = {}): PadTable => ({
  game: 'mighty',
  options,
  size: '',
  people: [...people],
  dealer: people[0],
  since: 0,
  ...changes,
});

/** `c` declared with `d` at this table, where `a` dealt. */
async function handAt(table: PadTable, out: number[] = []) {
  const played = { declarer: 2, friend: 3, trump: SPADES, contract: 14, points: 15, out };
  const record = { game: 'mighty', ...writePlayed(optionsAt(mightyBook, table) as Options, played) };
  const hand = { order: 1, seats: table.people, dealer: 'a', record };
  return { ...hand, outcome: await outcomeOf(hand) } as SheetHand;
}

function turn(table: PadTable, last?: SheetHand) {
  const { dealer, sitters } = turnAt(rounds, optionsAt(mightyBook, table), table, last);
  return [table.people[dealer], sitters.map((seat) => table.people[seat]).join('')];
}

it.each([
  ['friend', 'd'],
  ['declarer', 'c'],
  ['rotate', 'b'],
] as const)('under nextDealer %s, %s deals next', async (nextDealer, dealer) => {
  const table = tableOf('abcde', { ...PRESETS.standard, nextDealer });
  expect([turn(table), turn(table, await handAt(table))]).toEqual([
    ['a', ''],
    [dealer, ''],
  ]);
});

it('at seven the dealer sits out with the last declarer, or else with the one on their right', async () => {
  const table = tableOf('abcdefg', SITTING_OUT);
  const last = await handAt(table, [0, 6]);
  expect([turn(table), turn(table, last)]).toEqual([
    ['a', 'ag'],
    ['d', 'dc'],
  ]);
  expect(turn(tableOf('abxdefg', SITTING_OUT, { dealer: 'f', since: 1 }), last)).toEqual(['f', 'fe']);
});

it('the rules follow the head count, and lose nothing when it comes back', () => {
  const lowestBids = ['a', 'ab', 'abc', 'abcd', 'abcde'].map(
    (people) => optionsAt(mightyBook, tableOf(people, PRESETS.sshs))?.lowestBid,
  );
  expect(lowestBids).toEqual([undefined, 7, 12, 14, 14]);
});
