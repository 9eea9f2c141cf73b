import { expect, it } from 'vitest';
import { PRESETS } from '$lib/games/mighty/presets';
import { mightyBook as book } from '../games/mighty/rules/book';
import { presetIn, summarise } from '../house/words';
import { atSize, fittedSize, sizeOf, sizesFor, withRules } from './table-size';

const size = (id: string) => book.sizing!.all.find((one) => one.id === id)!;
const BLANK = { game: 'mighty', options: null, length: 5, turnSeconds: null, botLevels: ['expert', 'novice'] };

it('has a bot’s level for each seat, whatever the rules and the size', () => {
  const terms = withRules(book, BLANK, PRESETS.daejeon);
  expect(terms.botLevels).toEqual(['expert', 'novice', 'expert', 'expert', 'expert', 'expert']);
  expect(atSize(book, terms, size('3')).botLevels).toHaveLength(3);
  expect(withRules(book, atSize(book, terms, size('3')), PRESETS.nts)).not.toHaveProperty('chosenOptions');
});

it('loses no house rule when the table shrinks and grows again', () => {
  const options = { ...PRESETS.gshs, lowestBid: 15 };
  let terms = withRules(book, BLANK, options);
  for (const id of ['2', '4', '7out', '5']) {
    terms = atSize(book, terms, size(id));
    expect([sizeOf(book, terms)?.id, book.parseOptions(terms.options).ok]).toEqual([id, true]);
  }
  expect(terms.options).toEqual(options);
});

it('offers a seat for everyone, and follows the head count in the way last chosen', () => {
  const ids = (people: number) => sizesFor(book, people).map(({ id }) => id);
  expect([1, 2, 3, 6, 7, 9].map(ids)).toEqual([[], ['2'], ['3'], ['6', '6out'], ['7', '7out'], ['7', '7out']]);
  const next = (id: string, people: number) => fittedSize(book, size(id), people).id;
  expect([next('3', 4), next('5', 6), next('6out', 7), next('7out', 4), next('2', 1)]).toEqual([
    '4',
    '6',
    '7out',
    '4',
    '2',
  ]);
});

it('knows a preset at any size, and one stored before there were sizes', () => {
  const { options } = atSize(book, withRules(book, BLANK, PRESETS.standard), size('3'));
  expect([presetIn(book, options), summarise(book, options as never)]).toEqual(['standard', 'Standard · 3 players']);
  expect(presetIn(book, JSON.parse(JSON.stringify({ ...PRESETS.standard, seats: undefined })))).toBe('standard');
});
