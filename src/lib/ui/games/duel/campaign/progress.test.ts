import { expect, it } from 'vitest';
import { CAMPAIGN } from '$lib/bots/duel/campaign/campaign';
import type { Aid, PlayedHand } from '$lib/records/played-hand';
import { beatenAfter, stageOf } from './progress';

const bot = (id: string) => ({ id, name: '', avatar: 'bolt', bot: 'club' });
const duelWith = (id: string, scores = [1, 0], aids: Aid[] = []) =>
  ({ players: [{ ...bot('me'), bot: null }, bot(id)], ownSeats: [0], scores, aids }) as PlayedHand;

it('begins with the rungs of the ladder, so that their count and their saved duels mean what they did', () => {
  const rungs = ['yard', 'shore', 'forge', 'woods', 'crypt', 'summit'];
  expect(rungs.map((id) => stageOf(bot(`ladder-${id}`))?.number)).toEqual([1, 2, 3, 4, 5, 6]);
});

it('counts each win once, and never goes back', () => {
  for (const { id, number } of CAMPAIGN) {
    const won = duelWith(`ladder-${id}`);
    expect([number - 1, number, 30].map((beaten) => beatenAfter(beaten, won))).toEqual([number, number, 30]);
  }
});

it.each([
  ['a loss', duelWith('ladder-forge', [0, 1])],
  ['a draw', duelWith('ladder-forge', [0, 0])],
  ['a win with a hint', duelWith('ladder-forge', [1, 0], ['hint'])],
  ['a win with an undo', duelWith('ladder-forge', [1, 0], ['undo'])],
  ['a win on Autoplay', duelWith('ladder-forge', [1, 0], ['autoplay'])],
  ['a win over another bot', duelWith('bot-0')],
])('does not count %s', (_, hand) => {
  expect(beatenAfter(2, hand)).toBe(2);
});
