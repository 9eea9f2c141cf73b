import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FRIENDS, OWNER, botsAt, sampleGame, sampleHand } from '../../../scripts/bench/sample-hands';
import { scorer } from '$lib/games/mighty/played';
import { PRESETS } from '$lib/games/mighty/presets';
import { randomHand } from '../../../tests/support/random-hand';
import { countOf } from '$lib/records/entry';
import { analyst } from './analyst';
import { makeCsv } from './csv';
import { byScore, byWins, curveByDay, curveByHand } from './curves';
import { resultsByDeck } from '../ui/games/duel/decks/results';
import { groupsOf } from './groups';

const MIGHTY = await sampleGame('mighty', 0);
const DUEL = await sampleGame('duel', 0);
const AMONG_FRIENDS = { players: [OWNER, ...FRIENDS], room: '12345678' };
const entryOf = async (game, changes = {}) => (await analyst.entryOf(sampleHand(game, changes)))!;
const sumsOf = (entry) => Object.entries<string[]>(entry.rows).find(([name]) => name.startsWith('sums/'))![1];

describe('a hand of Mighty', () => {
  const cases = readFileSync('tests/cases/mighty-nts.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const played = cases.filter(({ expect: { scores } }) => scores?.some(Boolean));

  it('counts each seat in the role that its share of the score shows, and the contract for the declarer alone', async () => {
    expect(played.length).toBeGreaterThan(20);
    for (const { expect: answer, ...record } of played) {
      const { scores } = answer;
      const [, trump, bid] = record.moves.find((move) => move.startsWith('contract')).split(' ');
      const declarer = scores.findIndex((score) => Math.abs(score) === Math.max(...scores.map(Math.abs)));
      for (const seat of [0, 1, 2, 3, 4]) {
        const players = [...FRIENDS].toSpliced(seat, 0, OWNER);
        const entry = await entryOf({ record: { version: 1, ...record }, scores }, { players, ownSeats: [seat] });
        const isAlly = (other) => scores[other] > 0 === scores[seat] > 0;
        expect(entry.count).toEqual(countOf(scores[seat] > 0 ? 'won' : 'lost', scores[seat]));
        expect(sumsOf(entry)).toEqual([
          'all',
          ...(seat === declarer
            ? ['role/declarer', `bid/${bid}`, `trump/${'SDHC'.indexOf(trump)}`]
            : [isAlly(declarer) ? 'role/friend' : 'role/defender']),
          ...players.flatMap(({ id }, other) =>
            other === seat ? [] : `${isAlly(other) ? 'beside' : 'against'}/${id}`,
          ),
        ]);
      }
    }
  });

  it.each([
    ['mighty/plain/club', {}],
    ['mighty/plain/club', { players: [OWNER, ...botsAt('novice').with(2, botsAt('club')[2])] }],
    ['mighty/plain/people', { players: [OWNER, ...botsAt('club').with(3, FRIENDS[0])] }],
    ['mighty/aided/club', { aids: ['undo'] }],
    ['mighty/aided/club', { takenUp: true }],
  ])('stands in %s', async (segment, changes) => {
    const [game, help, company] = segment.split('/');
    const scale = scorer.scaleOf(PRESETS.nts);
    expect((await entryOf(MIGHTY, changes)).lists[0]).toBe([game, help, scale, company].join('/'));
  });

  it('is never added to a hand on another scale, nor a bid for tricks to one for points', async () => {
    const tallyOf = async (rules: unknown) => {
      const game = randomHand(rules);
      return Object.keys((await entryOf(game, { players: [OWNER, ...FRIENDS].slice(0, game.scores.length) })).rows)[0];
    };
    const tallies = await Promise.all(['nts', 'standard', { seats: 2 }, { seats: 4 }].map(tallyOf));
    expect(new Set(tallies).size).toBe(3);
    expect(tallies[3]).toBe(tallies[0]);
  });

  it('is no win, loss or defence for a seat that was out, nor a meeting with it', async () => {
    const game = randomHand({ seats: 6, extraSeats: 'sitOut' });
    const sitter = { ...OWNER, id: 'sitter' };
    const out = game.record.dealer as number;
    const sitting = await entryOf(game, { players: [sitter, ...FRIENDS].toSpliced(out, 0, OWNER), ownSeats: [out] });
    expect(Object.values(sitting.rows)).toEqual([['watched']]);
    expect(curveByHand([sitting], byScore)).toEqual([]);
    const players = [OWNER, ...FRIENDS].toSpliced(out, 0, sitter);
    const rows = sumsOf(await entryOf(game, { players, ownSeats: [players.indexOf(OWNER)] }));
    expect(rows.filter((row) => /^(beside|against)/.test(row)).map((row) => row.split('/')[1])).toEqual(
      FRIENDS.map(({ id }) => id),
    );
  });

  it('names its preset, or none under house rules', async () => {
    const rules = { ...(MIGHTY.record.rules as object), nextDealer: 'rotate' };
    expect((await entryOf(MIGHTY)).preset).toBe('nts');
    expect(await entryOf({ ...MIGHTY, record: { ...MIGHTY.record, rules } })).toMatchObject({ preset: null, rules });
  });

  it('counts for nothing where the profile sat out', async () => {
    expect(Object.values((await entryOf(MIGHTY, { ...AMONG_FRIENDS, ownSeats: [] })).rows)).toEqual([['watched']]);
  });

  it('belongs to the evening before until six in the morning', async () => {
    const at = async (hour) =>
      (await entryOf(MIGHTY, { ...AMONG_FRIENDS, finishedAt: +new Date(2026, 0, 2, hour) })).evening;
    expect([await at(1), await at(7)]).toEqual(['12345678/2026-01-01', '12345678/2026-01-02']);
  });
});

describe('results by deck', () => {
  const won = countOf('won', 1);
  const decks = [{ name: 'Kept', cards: [...'aaabbbcccd'] }];

  it('a duel counts for the deck that was played', async () => {
    const entry = await entryOf(DUEL);
    const tally = { [sumsOf(entry)[1]]: entry.count };
    const played = { name: 'Played', cards: (DUEL.record.decks as string[][])[0] };
    expect(resultsByDeck(tally, [...decks, played], () => 'Other')).toEqual([
      ['Played', countOf(DUEL.scores[0] ? 'won' : 'lost', DUEL.scores[0])],
    ]);
  });

  it('a deck keeps its results when it is tuned, and not when it is rebuilt', () => {
    const tally = { 'deck/a*3 b*3 c*3 d*1': won, 'deck/a*3 b*3 c*2 x*2': won, 'deck/a*3 x*7': won };
    const results = resultsByDeck(tally, decks, () => 'Other').map(([name, { games }]) => [name, games]);
    expect(results).toEqual([
      ['Kept', 2],
      ['Other', 1],
    ]);
  });
});

it('a curve is the running total in the order of time', () => {
  const days = { 'day/2026-01-10': countOf('lost', -8), 'day/2026-01-09': countOf('won', 3) };
  expect(curveByDay(days, byScore).map(({ total }) => total)).toEqual([3, -5]);
  const latestFirst = Object.values(days).map((count) => ({ seat: 0, results: ['won'], count }));
  expect(curveByHand(latestFirst as never, byWins).map(({ total }) => total)).toEqual([1, 0]);
});

describe('groups', () => {
  /** An id's first letter is the person's name. */
  const evening = (room: string, day: number, scores: Record<string, number>) => ({
    room,
    day: `2026-01-0${day}`,
    holders: [],
    hands: { mighty: 1 },
    people: Object.entries(scores).map(([id, score]) => ({
      player: { id, name: id[0], avatar: '', bot: null },
      byGame: { mighty: countOf(score > 0 ? 'won' : 'lost', score) },
    })),
  });

  it('take in a new room with mostly the same people, and no other', () => {
    const groups = groupsOf([
      evening('1', 1, { a: 0, b: 0, c: 0, d: 0 }),
      evening('2', 2, { a: 0, b: 0, c: 0, e: 0 }),
      evening('3', 3, { a: 0, b: 0 }),
      evening('4', 4, { a: 0, x: 0, y: 0, z: 0 }),
    ]);
    expect(groups.map(({ rooms }) => rooms)).toEqual([['4'], ['3'], ['1', '2']]);
  });
});

describe('CSV', () => {
  it('has a BOM and CRLF, quotes where it must, and leaves negative numbers as numbers', () => {
    expect(makeCsv([['민아', 'a,"b"', -4, null], [1]])).toBe('\uFEFF민아,"a,""b""",-4,\r\n1\r\n');
  });

  it('lets no text begin a cell with a formula, whichever separator the spreadsheet takes', () => {
    const unit = fc.constantFrom(...'=+-@＝ \t\r\n;"a1');
    fc.assert(
      fc.property(fc.string({ unit }), (name) => {
        const cells = makeCsv([['x', name]]).split(/[,;\t\r\n]/);
        expect(cells.filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
      }),
    );
    expect(makeCsv([['=1+1', 'A-B']])).toBe("\uFEFF'=1+1,A-B\r\n");
  });
});
