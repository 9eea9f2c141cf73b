import { expect, it } from 'vitest';
import { bot, setupFor } from '../../../../tests/support/table-world';
import { mighty } from '../../games/mighty/mighty';
import { firstLineup, nextLineup } from './lineup';
import { NO_CHANGES } from '../opening';

const PLAYED = { scores: [4, 2, -2, -2, -2], played: true, nextDealer: 1 };

function lineupOf(count: number) {
  const members = Array.from({ length: count }, (_, index) => bot(`player${index}`));
  return firstLineup(setupFor(mighty, members));
}

it.each([6, 7, 8, 11, 12])('gives each of %i people the same number of hands in a round', (count) => {
  let lineup = lineupOf(count);
  for (let hand = 0; hand < count; hand++) lineup = nextLineup(lineup, NO_CHANGES, PLAYED);
  const hands = lineup.members.map(({ id }) => lineup.sheet.filter((row) => id in row).length);
  expect(hands).toEqual(Array(count).fill(5));
});

it('does not rotate after a thrown-in hand', () => {
  const lineup = lineupOf(7);
  expect(nextLineup(lineup, NO_CHANGES, { ...PLAYED, played: false }).members).toEqual(lineup.members);
});
