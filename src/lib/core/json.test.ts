import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { MOST_MESSAGE_DEPTH, parseJson, scanJson } from './json';

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
const marks = fc.string({ unit: fc.constantFrom(...'"\\[]{}a') });
const anyArray = fc.array(fc.oneof(fc.jsonValue(), marks));

it('finds the end and the depth of any value, whatever its strings hold and whatever follows', () => {
  fc.assert(
    fc.property(anyArray, marks, (value, after) => {
      const text = JSON.stringify(value);
      expect(scanJson(text + after, depthOf(value))).toEqual({ found: 'closed', at: text.length, depth: 0 });
      expect(scanJson(text + after, depthOf(value) - 1).found).toBe('too deep');
    }),
  );
});

it('never takes a value that is cut short for a whole one', () => {
  fc.assert(
    fc.property(anyArray, fc.nat(), (value, cut) => {
      const text = JSON.stringify(value);
      expect(['unclosed quote', 'end of text']).toContain(scanJson(text.slice(0, cut % text.length), 1000).found);
    }),
  );
});

it('reads up to its limits, and nothing past them', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  const deepest = nested(MOST_MESSAGE_DEPTH);
  expect(parseJson(v.unknown(), deepest, deepest.length)).toEqual(JSON.parse(deepest));
  expect(parseJson(v.unknown(), deepest, deepest.length - 1)).toBeNull();
  expect(parseJson(v.unknown(), nested(MOST_MESSAGE_DEPTH + 1), 1000)).toBeNull();
  expect(parseJson(v.unknown(), '[1', 1000)).toBeNull();
  expect(parseJson(v.string(), '[1]', 1000)).toBeNull();
});
