import { expect, test } from 'vitest';
import { seededRandom } from '$lib/core/random';
import { WEIGHT_STEPS } from '../../../search/weights';
import { Network, PLAY_TABLES, POSITION_TABLES, listing } from './network';

test('packing two units into an integer gives the plain sums, also at the largest weights', () => {
  const random = seededRandom(1);
  const [units, rows, plays] = [6, 3, 4];
  const tables = new Array<number>(POSITION_TABLES + PLAY_TABLES).fill(rows);
  for (const anyWeight of [() => random(255) - 127, () => 127, () => (random(9) === 0 ? 127 : -127)]) {
    const weights = Array.from({ length: tables.length * rows * units }, anyWeight);
    for (const traits of [listing.positionTraits, listing.playTraits]) traits.set(traits.map(() => random(rows)));
    const worths = Array.from({ length: plays }, (_, play) => {
      const traits = [
        ...listing.positionTraits,
        ...listing.playTraits.subarray(play * PLAY_TABLES, (play + 1) * PLAY_TABLES),
      ];
      let worth = 0;
      for (let unit = 0; unit < units; unit++) {
        const sum = traits.reduce((sum, trait, table) => sum + weights[(table * rows + trait) * units + unit], 0);
        worth += (unit % 2 === 0 ? 1 : -1) * Math.max(0, sum);
      }
      return worth / WEIGHT_STEPS;
    });
    expect(new Network(tables, weights).weigh(plays)).toBe(worths.indexOf(Math.max(...worths)));
    expect([...listing.worths.subarray(0, plays)]).toEqual(worths);
  }
});
