import fc from 'fast-check';
import { expect, it } from 'vitest';
import { daysAfter, daysMeant, isDay, longestStreak, monthOf, streakOf } from './calendar';

it.each([
  '2027-03-14',
  ' 2027/3/14 ',
  '2027. 3. 14.',
  '20270314',
  '２０２７－０３－１４',
  '2027년 3월 14일',
  '2027年3月14日',
  '14/03/2027',
  '3/14/2027',
  '14 MAR 2027',
  'March 14th, 2027',
])('reads %s', (text) => expect(daysMeant(text)).toEqual(['2027-03-14']));

it.each(['', 'today', '2027-02-29', '2027-13-01', '27-03-14', '2027-03', '2027-03-14-1', '1 Ma 2027'])(
  'finds no day in "%s"',
  (text) => expect(daysMeant(text)).toEqual([]),
);

it('gives both readings of a date that may be either way round', () => {
  expect([daysMeant('01/02/2027'), daysMeant('02/02/2027')]).toEqual([['2027-01-02', '2027-02-01'], ['2027-02-02']]);
});

it('reads every day as itself, and gives only days for any text', () => {
  fc.assert(fc.property(fc.nat(100_000), (count) => isDay(daysAfter('1970-01-01', count))));
  const texts = fc.oneof(fc.string(), fc.stringMatching(/^\d{1,4}[-/ .]\d{1,2}[-/ .]\d{1,4}$/));
  fc.assert(fc.property(texts, (text) => daysMeant(text).every(isDay)));
});

it('keeps a streak until a whole day is missed, across a month’s end', () => {
  const days = new Set(['2028-02-20', '2028-02-28', '2028-02-29', '2028-03-01']);
  expect(['2028-03-01', '2028-03-02', '2028-03-03'].map((today) => streakOf(days, today))).toEqual([3, 3, 0]);
  expect([longestStreak(days), longestStreak(new Set())]).toEqual([3, 0]);
  expect(monthOf('2028-02-11')).toHaveLength(29);
});
