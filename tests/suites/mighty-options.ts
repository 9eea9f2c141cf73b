import fc from 'fast-check';
import { impossibilitiesOf } from '$lib/games/mighty/conflicts';
import { OPTIONS, lowestBidRange, type Option, type Options } from '$lib/games/mighty/options';

function anyValue({ usual, words, range }: Option): fc.Arbitrary<unknown> {
  if (range) return fc.integer({ min: range[0], max: range[1] });
  if (!words) return fc.boolean();
  return Array.isArray(usual) ? fc.subarray([...words]) : fc.constantFrom(...words);
}

function remedied(options: Options): Options {
  const [impossible] = impossibilitiesOf(options);
  return impossible ? remedied({ ...options, [impossible.remedy[0]]: impossible.remedy[1] }) : options;
}

/** Any mix of Mighty's options that a record may hold, with these fixed. */
export function anyMightyOptionsWith(fixed: Partial<Options> & { seats: number }) {
  const [min, max] = lowestBidRange(fixed.seats);
  const values = Object.fromEntries(Object.entries(OPTIONS).map(([name, option]) => [name, anyValue(option)]));
  return fc
    .noBias(fc.record({ ...values, lowestBid: fc.integer({ min, max }) }, { noNullPrototype: true }))
    .map((options) => remedied({ ...options, ...fixed } as Options));
}

/** Any mix at five seats. */
export const anyMightyOptions = anyMightyOptionsWith({ seats: 5 });

/** Every shape of table. */
export const TABLES = [
  { seats: 2 },
  { seats: 3 },
  { seats: 4 },
  { seats: 5, jokers: 1 },
  { seats: 5, jokers: 2 },
  { seats: 6, extraSeats: 'kill' },
  { seats: 7, extraSeats: 'kill' },
  { seats: 6, extraSeats: 'sitOut' },
  { seats: 7, extraSeats: 'sitOut' },
] as const;

export const anyMightyTable = fc.oneof(...TABLES.map(anyMightyOptionsWith));
