import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replayAs } from '$lib/records/replay';
import { playedPoorly } from '../../../../tests/support/poor-play';
import { dailyDeals } from './daily';
import { mighty } from './mighty';

const RELEASED = JSON.parse(readFileSync('tests/fixtures/daily-deals.json', 'utf8'));

it.each(Object.keys(RELEASED))('the deals of %s are for ever the same', (day) => {
  expect(dailyDeals(day)).toEqual(RELEASED[day]);
});

it('every deal is new and is played, and the roles are mixed, in no fixed order', async () => {
  const deals = Array.from({ length: 12 }, (_, at) => dailyDeals(`2028-02-${10 + at}`)).flat();
  const roles: string[] = [];
  for (const deal of deals) {
    const { hand } = await playedPoorly({ ...deal, seat: -1 });
    const replayed = replayAs(mighty, hand);
    const { phase, declarer, friend } = replayed.ok ? replayed.value.state : expect.fail(replayed.problem.key);
    expect([phase, hand.moves.includes('keep')]).toEqual(['over', false]);
    roles.push(deal.seat === declarer ? 'declarer' : deal.seat === friend ? 'friend' : 'defender');
  }
  expect(new Set(deals.map(({ hands }) => String(hands))).size).toBe(60);
  for (const role of new Set(roles)) expect(roles.filter((other) => other === role).length).toBeGreaterThanOrEqual(12);
  expect(new Set(roles.filter((_, at) => at % 5 === 0)).size).toBe(3);
});
