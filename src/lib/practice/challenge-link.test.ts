import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dailyDeals } from '$lib/games/mighty/daily';
import { PRESETS } from '$lib/games/mighty/presets';
import { sampleGame } from '../../../scripts/bench/sample-hands';
import { playedPoorly } from '../../../tests/support/poor-play';
import { makeChallengeCode, openChallenge, type SentHand } from './challenge-link';

const DAY = '2027-03-14';
const MINA = { name: '민아', avatar: 'owl' };
const deals = dailyDeals(DAY);
const played = await Promise.all(deals.map((deal) => playedPoorly(deal)));
const hands = played.map(({ hand }) => hand);

async function opened(sent: SentHand[], day?: string) {
  const challenge = await openChallenge(makeChallengeCode(MINA, sent, day));
  return challenge.ok ? challenge.value : challenge.problem.key;
}

it('brings the deals without their moves, and the scores that the moves come to', async () => {
  expect(await opened(hands.map((hand) => ({ ...hand, score: 99 })))).toMatchObject({
    set: { deals: deals.map(({ hands, seat }) => ({ hands, seat, moves: [] })) },
    rival: { ...MINA, lines: played.map(({ hand, scores }) => ({ moves: hand.moves, score: scores[hand.seat] })) },
  });
});

it('names a set by its cards and seats, whoever played them and however the rules are spelled', async () => {
  const idOf = async (sent: SentHand[], day?: string) => ((await opened(sent, day)) as { set: { id: string } }).set.id;
  const again = { ...(await playedPoorly({ ...deals[0], seat: -1 })).hand, seat: deals[0].seat, rules: PRESETS.nts };
  expect(await idOf([again])).toBe(await idOf([hands[0]]));
  expect(await idOf([{ ...again, seat: (again.seat + 1) % 5 }])).not.toBe(await idOf([hands[0]]));
  expect(await idOf(hands, DAY)).toBe(`daily-${DAY}`);
  expect(await idOf(hands, '2027-03-15')).toMatch(/^challenge-/);
});

it('names what is wrong with a link', async () => {
  const duel = { ...(await sampleGame('duel', 1)).record, seat: 0, helped: false };
  const [hand] = hands;
  expect(
    await Promise.all(
      [
        [{ ...hand, moves: hand.moves.slice(0, -1) }],
        [{ ...hand, moves: ['SA'] }],
        [{ ...hand, seat: 5 }],
        [duel],
        Array(21).fill(hand),
        [],
      ].map((sent) => opened(sent)),
    ),
  ).toEqual([
    ...Array(3).fill('problem_challenge_hand'),
    'problem_challenge_game',
    'problem_challenge_too_large',
    'problem_link_broken',
  ]);
  expect(await openChallenge('2.abc')).toMatchObject({ problem: { key: 'problem_link_newer' } });
});

it('opens a link that a chat has wrapped, and never throws on a damaged one', async () => {
  const code = makeChallengeCode(MINA, hands.slice(0, 1));
  expect(await openChallenge(`${code.slice(0, 70)}\r\n${code.slice(70)}).`)).toEqual(await openChallenge(code));
  await fc.assert(
    fc.asyncProperty(fc.nat(code.length), fc.string({ maxLength: 3 }), async (at, junk) => {
      const challenge = await openChallenge(code.slice(0, at) + junk + code.slice(at + 1));
      expect(
        challenge.ok ? challenge.value.rival.lines.length : challenge.problem.key.startsWith('problem_'),
      ).toBeTruthy();
    }),
  );
});

it('opens a link of version 1', async () => {
  const { code, id, scores } = JSON.parse(readFileSync('tests/fixtures/challenge-link-v1.json', 'utf8'));
  expect(await openChallenge(code)).toMatchObject({
    value: { set: { id }, rival: { lines: scores.map((score) => ({ score })) } },
  });
});
