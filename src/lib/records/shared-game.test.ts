import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, it, vi } from 'vitest';
import { FRIENDS, OWNER, sampleGame } from '../../../scripts/bench/sample-hands';
import { makeLinkCode, openShared, parseLinkCode, readRecordFile, sharedRecord } from './shared-game';

const { record } = await sampleGame('mighty', 0);
const SHARED = sharedRecord(record, [OWNER, ...FRIENDS], 2);
const CODE = makeLinkCode(SHARED);
const refusal = (key: string) => ({ ok: false, problem: { key } });

it('a link gives back the record, the names and the seat, and holds no id', async () => {
  expect(CODE).toMatch(/^1\.[\w-]+$/);
  expect(parseLinkCode(CODE)).toEqual({ ok: true, value: SHARED });
  expect(JSON.stringify(SHARED)).not.toContain(OWNER.id);
  const shared = await openShared(SHARED);
  expect(shared.ok && [shared.value.seat, shared.value.players[1].name]).toEqual([2, '민아']);
});

it('any text survives a link', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (name) => {
      expect(parseLinkCode(makeLinkCode({ name }))).toEqual({ ok: true, value: { name } });
    }),
  );
});

it('a link reads the same when it is wrapped, or followed by punctuation', () => {
  expect(parseLinkCode(`${CODE.slice(0, 70)}\r\n${CODE.slice(70)}).`)).toEqual({ ok: true, value: SHARED });
});

it('a link that is cut anywhere is called broken', () => {
  for (let length = 0; length < CODE.length - 3; length++)
    expect(parseLinkCode(CODE.slice(0, length))).toEqual(refusal('problem_link_broken'));
});

it('noise is refused', () => {
  fc.assert(fc.property(fc.base64String(), (noise) => !parseLinkCode(`1.${noise}`).ok));
});

it('a newer link, and one that unpacks past the limit, are refused as such', () => {
  expect(parseLinkCode(`2${CODE.slice(1)}`)).toEqual(refusal('problem_link_newer'));
  const bomb = Buffer.from(deflateSync(new Uint8Array(20_000_000))).toString('base64url');
  expect(parseLinkCode(`1.${bomb}`)).toEqual(refusal('problem_record_too_large'));
});

it('an illegal move is named by its number', async () => {
  expect(await openShared({ ...record, moves: record.moves.with(9, 'bid H 3') })).toEqual({
    ok: false,
    problem: { key: 'problem_shared_illegal', values: { number: 10 } },
  });
});

it('a record with bad names or a bad seat still opens, without them', async () => {
  expect(await openShared({ ...record, players: [OWNER], seat: 5 })).toMatchObject({
    value: { players: [], seat: null },
  });
});

it('a game’s file reads the same in UTF-16, pretty-printed, under a title', () => {
  const text = `\uFEFFLast night\r\n${JSON.stringify(SHARED, null, 2).replaceAll('\n', '\r\n')}`;
  expect(readRecordFile(Buffer.from(text, 'utf16le'))).toMatchObject({ ok: true, value: SHARED });
});

it('a link or a file is read no further than its first record, or a title’s length', () => {
  const parse = vi.spyOn(JSON, 'parse');
  for (const line of ['x\n', '[x]\n', '{x}\n', '\n']) {
    const bytes = Buffer.from(line.repeat(200_000));
    expect(readRecordFile(bytes).ok).toBe(false);
    expect(parseLinkCode(`1.${Buffer.from(deflateSync(bytes)).toString('base64url')}`).ok).toBe(false);
  }
  expect(parse.mock.calls.length).toBeLessThan(10_000);
  parse.mockRestore();
});
