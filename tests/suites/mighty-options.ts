import fc from 'fast-check';
import type { Options } from '$lib/games/mighty/options';
import { optionsSchema } from '$lib/games/mighty/options';

const NUMBERS: Record<string, fc.Arbitrary<number>> = {
  lowestBid: fc.integer({ min: 11, max: 15 }),
  trumpChangeCost: fc.integer({ min: 0, max: 2 }),
};

/** Any mix of Mighty's options. */
export const anyMightyOptions = fc.noBias(
  fc.record(
    Object.fromEntries(
      Object.entries(optionsSchema.entries).map(([name, schema]) => [
        name,
        NUMBERS[name] ?? ('options' in schema ? fc.constantFrom(...schema.options) : fc.boolean()),
      ]),
    ),
    { noNullPrototype: true },
  ),
) as fc.Arbitrary<Options>;
