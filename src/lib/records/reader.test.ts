import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_RECORD_BYTES, RecordReader } from './reader';

function read(...chunks: string[]) {
  const reader = new RecordReader();
  return [...chunks.flatMap((chunk) => reader.push(chunk)), ...reader.flush()].map((record) => [
    record.line,
    record.ok ? record.value : record.problem.key,
  ]);
}

const RECORD = { game: 'mighty', moves: ['pass', 'a "quoted" } \\'] };
const LINE = JSON.stringify(RECORD);

describe('reading records', () => {
  it('passes over a BOM, CRLF and blank lines, and counts the lines', () => {
    expect(read(`\uFEFF${LINE}\r\n\r\n  \n${LINE}`)).toEqual([
      [1, RECORD],
      [4, RECORD],
    ]);
  });

  it('reads records that are laid out over several lines', () => {
    const pretty = JSON.stringify(RECORD, null, 2);
    expect(read(`${pretty}\n${LINE.replace(',', ',\n ')}\n`)).toEqual([
      [1, RECORD],
      [8, RECORD],
    ]);
  });

  it.each([
    ['a fence', `\`\`\`json\n${LINE}\n\`\`\`\n`],
    ['a fence with words after it', `~~~\r\n${JSON.stringify(RECORD, null, 2)}\r\n~~~\r\nWas "pass" right?`],
    ['a fence on its own lines', `\`\`\`json ${JSON.stringify(RECORD, null, 2)}\`\`\``],
    ['backticks', `\`${LINE}\``],
  ])('reads a record in %s', (_, text) => {
    expect(read(text).map(([, value]) => value)).toEqual([RECORD]);
  });

  it('reports a record that its fence cuts short, or that is in another encoding, and reads the next', () => {
    expect(read(`\`\`\`\n{"game":\n\`\`\`\n{"name":"Zo\uFFFD"}\n${LINE}`)).toEqual([
      [2, 'problem_record_cut_short'],
      [4, 'problem_file_encoding'],
      [5, RECORD],
    ]);
  });

  it('answers a line before the next one arrives', () => {
    expect(new RecordReader().push(`${LINE}\n`)).toHaveLength(1);
  });

  it('reports a record cut at any point, and still reads the next', () => {
    for (let cut = 1; cut < LINE.length; cut++) {
      expect(read(`${LINE.slice(0, cut)}\n${LINE}\n`)).toEqual([
        [1, expect.stringMatching(/cut_short|not_json/)],
        [2, RECORD],
      ]);
    }
  });

  it('refuses a line over 1 MB before it ends, and goes on after it', () => {
    const reader = new RecordReader();
    expect(reader.push(`{"a":"${'가'.repeat(MAX_RECORD_BYTES / 3)}`)).toMatchObject([
      { problem: { key: 'problem_record_too_large' } },
    ]);
    expect(reader.push(`more"}\n${LINE}\n`)).toEqual([{ ok: true, value: RECORD, line: 2 }]);
  });

  it('refuses a laid-out record over 1 MB once', () => {
    const big = JSON.stringify({ moves: Array(120_000).fill('pass') }, null, 2);
    expect(read(`${big}\n${LINE}`)).toEqual([
      [1, 'problem_record_too_large'],
      [120_005, RECORD],
    ]);
  });

  it('refuses deep nesting', () => {
    expect(read('['.repeat(40) + ']'.repeat(40))).toEqual([[1, 'problem_record_too_deep']]);
  });

  it('gives back any objects, however they are laid out and cut into chunks', () => {
    const object = fc.dictionary(fc.stringMatching(/^[a-f]+$/), fc.jsonValue({ maxDepth: 3 }));
    fc.assert(
      fc.property(fc.array(object), fc.constantFrom(0, 2), fc.integer({ min: 1, max: 40 }), (objects, indent, size) => {
        const text = objects.map((value) => JSON.stringify(value, null, indent)).join('\n');
        const chunks = text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
        expect(JSON.stringify(read(...chunks).map(([, value]) => value))).toBe(JSON.stringify(objects));
      }),
    );
  });

  it('answers any text that is not blank, and never throws', () => {
    const text = fc.string({ unit: fc.constantFrom(...'{}[]",:\\\n a1') });
    fc.assert(
      fc.property(text, (input) => read(input).length > 0 === (input.trim() !== '')),
      { numRuns: 500 },
    );
  });
});
