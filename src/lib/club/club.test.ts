import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countOf } from '$lib/records/entry';
import { KEEPER, SAMPLE_CLUB, sampleLedger } from '../../../scripts/bench/sample-club';
import { checkLines, makeClubFile, readClubFile, type PackedClub } from './file';
import { makeInvitationCode, parseInvitationCode, standingRoomOf } from './keys';
import { FRONT_PAGE, checkLine, keep, noted, type Change, type Line } from './lines';
import { Page } from './page';
import { Roster, linking } from './roster';
import { sumOf, sumSheet } from './sheet';
import { partnershipsOf, rank, standingsOf } from './standings';

const LEDGER = sampleLedger(3, 5, Date.UTC(2026, 2, 1));
const HAND = LEDGER.at(-1) as Line<'hand'>;
const rosterWith = (...links: [string, string | null][]) =>
  new Roster(
    new Page(
      FRONT_PAGE,
      links.map(([from, to], at) => keep(noted(linking(from, to), at))),
    ),
  );

describe('a line from outside', () => {
  const withValue = (changes: object) => ({ ...HAND, value: { ...HAND.value, ...changes } });
  const { record, seats } = HAND.value!;

  it.each([
    ['an impossible hand', withValue({ record: { ...record, played: { ...(record.played as object), points: 21 } } })],
    ['a missing seat', withValue({ seats: seats.slice(1) })],
    ['one person in two seats', withValue({ seats: seats.with(0, seats[1]) })],
    ['a room’s hand with no cards', withValue({ match: { id: 'm', room: '1', length: 1, ends: true, players: [] } })],
    ['a hand on the front page', { ...HAND, page: FRONT_PAGE }],
    ['a name on a sheet', { ...LEDGER[0], page: HAND.page }],
    ['an unknown kind', { ...HAND, kind: 'toString' }],
    ['a day that is none', { ...HAND, kind: 'day', value: { day: '2026-13-01', at: 0 } }],
    ['too much in it', withValue({ record: { ...record, note: 'x'.repeat(60_000) } })],
  ])('is refused with %s', async (_, line) => {
    expect(await checkLine(line)).toBeNull();
  });

  it('never throws, whatever stands in it, and what passes can be summed and passes again as itself', async () => {
    const anyLine = fc.constantFrom(...LEDGER);
    const property = fc.asyncProperty(
      anyLine,
      fc.nat(),
      fc.boolean(),
      fc.jsonValue(),
      async (line, at, inside, junk) => {
        const spoil = (part: object) => ({ ...part, [Object.keys(part)[at % Object.keys(part).length]]: junk });
        const kept = await checkLine(inside ? { ...line, value: spoil(Object(line.value)) } : spoil(line));
        if (!kept) return;
        sumSheet(new Page(kept.line.page, [kept]));
        expect((await checkLine(JSON.parse(JSON.stringify(kept.line))))?.id).toBe(kept.id);
      },
    );
    await fc.assert(property, { numRuns: 300 });
  });
});

describe('a roster', () => {
  it('makes one person of a chain of merges, and of two merges made each way round', () => {
    const roster = rosterWith(['a', 'b'], ['b', 'c'], ['y', 'x'], ['x', 'y'], ['z', 'y']);
    expect([...'abczyx'].map((handle) => roster.idOf(handle)).join('')).toBe('cccxxx');
    expect(roster.people.map(({ merged }) => merged.length)).toEqual([2, 2]);
  });

  it('lists people as they came, so that a namesake from a room does not take the first one’s place', () => {
    const person = (subject: string): Change => ({
      page: FRONT_PAGE,
      kind: 'person',
      subject,
      value: { name: 'Jun', avatar: '' },
    });
    const lines = [keep({ ...person('first'), rank: 1, at: 1, by: KEEPER }), keep(noted(person('second'), 2))];
    expect(new Roster(new Page(FRONT_PAGE, lines)).people.map(({ id }) => id)).toEqual(['first', 'second']);
  });

  it('parts one entry, and leaves the rest together', () => {
    const links: [string, string][] = [
      ['a', 'b'],
      ['b', 'c'],
      ['x', 'y'],
      ['y', 'x'],
    ];
    const parted = ['b', 'y'].flatMap((handle) => rosterWith(...links).parting(handle));
    const roster = rosterWith(
      ...links,
      ...parted.map(({ subject, value }): [string, string] => [subject, value as string]),
    );
    expect([...'abcxy'].map((handle) => roster.idOf(handle)).join('')).toBe('cbcxy');
  });
});

describe('a ranking', () => {
  const count = (games: number, score: number) => ({ ...countOf('won', score), games });
  const tally = {
    hands: count(20, 0),
    'all/a': count(20, 30),
    'all/b': count(5, 10),
    'old/b': count(5, 20),
    'all/c': count(2, 40),
    'loose/d': count(1, 7),
    'declarer/a': count(4, -8),
    'declarer/b': count(1, 6),
    'pair/["a","b"]': count(2, 9),
    'pair/["a","x"]': count(1, 3),
    'pair/["a","c"]': count(1, 10),
  };
  const roster = rosterWith(['x', 'b']);
  const places = (by: string) =>
    rank(standingsOf(tally, roster), by, 10).map(({ person, place }) => `${person.id}${place ?? '-'}`);

  it('shares a place between equals, and puts those with too few hands last', () => {
    expect(places('total')).toEqual(['b1', 'a1', 'd3', 'c-']);
    expect(places('average')).toEqual(['b1', 'a2', 'c-']);
    expect(places('declarer')).toEqual(['b1', 'a2']);
  });

  it('adds up a partnership over each partner’s handles', () => {
    const pairs = partnershipsOf(tally, roster).map(({ people, count: { score } }) => [
      ...people.map(({ id }) => id),
      score,
    ]);
    expect(pairs).toEqual([
      ['a', 'b', 12],
      ['a', 'c', 10],
    ]);
  });
});

describe('a club’s file', async () => {
  const text = await makeClubFile(SAMPLE_CLUB.id, SAMPLE_CLUB.key, LEDGER).text();
  const read = (content: BlobPart) => readClubFile(new Blob([content]));

  it.each([
    ['as it is', text],
    ['laid out, with a BOM and CRLF', `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['under a title', `Our club\n${text}`],
  ])('opens %s', async (_, content) => {
    expect(await read(content)).toEqual({ ...SAMPLE_CLUB, lines: LEDGER });
  });

  it.each([
    ['foreign', '{"format":"pocket-table-backup"}'],
    ['cutShort', text.slice(0, -20)],
    ['newer', text.replace('"version":1', '"version":2')],
    ['damaged', text.replace(SAMPLE_CLUB.id, 'x')],
    ['damaged', text + text],
    ['tooDeep', text.replace('"lines":[', `"lines":${'['.repeat(40)}`)],
  ])('is refused as %s', async (trouble, content) => {
    expect(await read(content)).toBe(trouble);
  });

  it('of version 1 still opens, to the same totals', async () => {
    const { lines } = (await read(readFileSync('tests/fixtures/club-file-v1.json'))) as PackedClub;
    const { sound, damaged } = await checkLines(lines, async () => {});
    const ids = [...new Set(sound.map(({ line }) => line.page))];
    const pages = ids.map(
      (id) =>
        new Page(
          id,
          sound.filter(({ line }) => line.page === id),
        ),
    );
    const people = new Roster(pages.find(({ id }) => id === FRONT_PAGE)!);
    const totals = Object.entries(sumOf(pages.flatMap((page) => sumSheet(page) ?? []))).map(([scale, tally]) => [
      scale,
      rank(standingsOf(tally, people), 'total', 0).map(({ person, total }) => `${person.name} ${total}`),
    ]);
    expect(damaged).toEqual([]);
    expect(Object.fromEntries(totals)).toMatchInlineSnapshot(`
      {
        "mighty/bidAndExtra.shortfall.0123.eleven": [
          "민수 89",
          "小泰 51",
          "민아 42",
          "Jun -31",
          "Sora -31",
          "Hana -120",
        ],
        "mighty/pointsOverTen.shortfallOrTwenty": [
          "Jun 27",
          "Sora 27",
          "민아 -2",
          "Hana -23",
          "=1+1 -29",
        ],
      }
    `);
  });
});

it('an invitation of version 1 still opens, and leads to the same room', () => {
  const invitation = { ...SAMPLE_CLUB, name: '금요 마이티' };
  const { code, room } = JSON.parse(readFileSync('tests/fixtures/club-invitation-v1.json', 'utf8'));
  expect([makeInvitationCode(invitation), standingRoomOf(SAMPLE_CLUB.key)]).toEqual([code, room]);
  expect(parseInvitationCode(`${code}).`)).toEqual({ ok: true, value: invitation });
  expect(parseInvitationCode(code.slice(0, -8)).ok).toBe(false);
});
