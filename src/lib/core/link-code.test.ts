import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { DEFLATE } from './deflate';
import { decodeLink, encodeLink, unpackLink, type LinkFormat } from './link-code';
import { accept, refuse } from './problem';

const problems = {
  damaged: 'problem_link_broken',
  newer: 'problem_link_newer',
  tooLarge: 'problem_record_too_large',
} as const;
const BARE: LinkFormat = { mostBytes: 5000, problems };
const PLAIN: LinkFormat = { ...BARE, version: 1 };
const DEFLATED: LinkFormat = { ...PLAIN, compression: DEFLATE };
const schema = v.array(v.string());
const anyWords = fc.array(fc.string({ unit: 'binary' }));

describe.each(Object.entries({ BARE, PLAIN, DEFLATED }))('a %s code', (_, format) => {
  it('reads back as it was written, with or without padding or punctuation after it', () => {
    fc.assert(
      fc.property(anyWords, fc.constantFrom('', '=', '==', ').', ' and more'), (words, after) => {
        expect(decodeLink(format, schema, encodeLink(format, words) + after)).toEqual(accept(words));
      }),
    );
  });

  it('is damaged when its end is cut off', () => {
    fc.assert(
      fc.property(anyWords, fc.integer({ min: 3, max: 20 }), (words, cut) => {
        expect(decodeLink(format, schema, encodeLink(format, words).slice(0, -cut))).toEqual(refuse(problems.damaged));
      }),
    );
  });

  it('is read up to its limit, and refused past it', () => {
    const ofBytes = (length: number) => encodeLink(format, ['a'.repeat(length - '[""]'.length)]);
    expect(decodeLink(format, schema, ofBytes(format.mostBytes)).ok).toBe(true);
    expect(decodeLink(format, schema, ofBytes(format.mostBytes + 1))).toEqual(refuse(problems.tooLarge));
  });
});

it('tells a newer version from a missing one', () => {
  expect(unpackLink(PLAIN, encodeLink({ ...PLAIN, version: 2 }, []))).toEqual(refuse(problems.newer));
  expect(unpackLink(PLAIN, encodeLink(BARE, []))).toEqual(refuse(problems.damaged));
});

it('gives the bytes that Node does for any letters, whatever bits are left over', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\w-]*$/), (body) => {
      expect(unpackLink(BARE, body)).toEqual(accept(Uint8Array.from(Buffer.from(body, 'base64url'))));
    }),
  );
});

it('opens a deflated code that has letters stuck to its end', () => {
  fc.assert(
    fc.property(anyWords, fc.stringMatching(/^[\w-]{1,8}$/), (words, stuck) => {
      expect(decodeLink(DEFLATED, schema, encodeLink(DEFLATED, words) + stuck)).toEqual(accept(words));
    }),
  );
});
