import { describe, expect, it } from 'vitest';
import { review } from '$lib/analysis/review';
import { judge } from '$lib/bots/coaching';
import { dailyDeals } from '$lib/games/mighty/daily';
import { replay, type Replay } from '$lib/records/replay';
import { keyOf } from '$lib/storage/history';
import { OWNER, botsAt, sampleHand } from '../../../scripts/bench/sample-hands';
import { playedPoorly } from '../../../tests/support/poor-play';
import { newDevice } from '../../../tests/support/store-world';
import DRILLS from '../ui/games/mighty/coach/drills.json';
import { daysAfter } from './calendar';
import { afterAnswer, dueDrills, keepAnswer, readDrills, unsolved, type Drill } from './drills';
import { readChoice } from './kept-review';
import { keepReview, storedCosts, storedReview } from './reviews';
import { daysPlayed, keepPlayed, readSet } from './sets';
import { skillReport } from './skill';

const DAY = '2027-03-14';
const line = (score: number) => ({ moves: ['pass'], score, helped: false });
const replayOf = async (record: unknown) => ((await replay(record)) as { value: Replay }).value;

describe('daily deals', () => {
  it('count as they were first played, also after a backup from another phone', async () => {
    const [phone, other] = [await newDevice(), await newDevice()];
    for (const score of [1, 2]) await keepPlayed(phone.own('practice'), `daily-${DAY}-1`, line(score), DAY);
    for (const deal of [1, 2]) await keepPlayed(other.own('practice'), `daily-${DAY}-${deal}`, line(9), DAY);
    const backup = await other.export();
    expect([await phone.import(backup), await phone.import(backup)]).toMatchObject([
      { value: { hasPractice: true } },
      { value: { hasPractice: false } },
    ]);
    expect((await readSet(phone.own('practice'), `daily-${DAY}`))?.own).toMatchObject([
      { score: 1 },
      { score: 9 },
      null,
      null,
      null,
    ]);
    expect((await readSet(phone.own('practice', 'another'), `daily-${DAY}`))?.own).toEqual(Array(5).fill(null));
  });

  it('make a day of the streak only when all five are played on it', async () => {
    const shelf = (await newDevice()).own('practice');
    const plays = { '2027-03-01': [0, 0, 0, 0, 0], '2027-03-02': [0, 0, 0, 0, 1], '2027-03-03': [0, 0] };
    for (const [day, delays] of Object.entries(plays)) {
      for (const [at, delay] of delays.entries())
        await keepPlayed(shelf, `daily-${day}-${at + 1}`, line(0), daysAfter(day, delay));
    }
    await shelf.put('played/daily-2027-03-04-1', 'junk');
    expect([...(await daysPlayed(shelf)).values()]).toEqual(['done', 'late', 'begun']);
  });
});

describe('a stored review', () => {
  async function reviewed(aids: 'autoplay'[] = []) {
    const [deal] = dailyDeals('2020-02-01');
    const { hand: record, scores } = await playedPoorly(deal);
    const { seat } = deal;
    const hand = sampleHand(
      { record, scores },
      { players: botsAt('club').toSpliced(seat, 0, OWNER), ownSeats: [seat], aids },
    );
    const device = await newDevice();
    await device.play(hand);
    const game = await replayOf(record);
    const verdicts = await review({ ...game, moves: game.moves.slice(0, 24) }, seat, (request) =>
      judge({ ...request, work: 60 }),
    );
    await keepReview(device.own('practice'), hand, { replay: game, seat, verdicts }, DAY);
    return { device, shelf: device.own('practice'), hand, game, seat, verdicts };
  }

  it('reads back whole, for its own seat and game only, and goes with its hand', async () => {
    const { device, shelf, hand, game, seat, verdicts } = await reviewed();
    expect(await storedReview(shelf, hand, game, seat)).toEqual(verdicts);
    expect(await storedReview(shelf, hand, game, (seat + 1) % 5)).toBeNull();
    expect(
      await storedReview(shelf, hand, await replayOf((await playedPoorly(dailyDeals(DAY)[0])).hand), seat),
    ).toBeNull();
    expect(await storedCosts(shelf, hand)).toHaveProperty('bidding');
    await device.history.remove([keyOf(hand)]);
    expect(await storedCosts(shelf, hand)).toBeNull();
  });

  it('sets the costliest mistakes as drills, unless Autoplay may have made them', async () => {
    const { shelf, verdicts } = await reviewed();
    const costs = verdicts.flatMap(({ mark, cost }) => (mark === 'mistake' ? cost : [])).sort((a, b) => b - a);
    expect(costs).not.toEqual([]);
    expect(dueDrills(await readDrills(shelf), DAY).map(({ cost }) => cost)).toEqual(costs.slice(0, 2));
    expect(await readDrills((await reviewed(['autoplay'])).shelf)).toEqual([]);
  });
});

describe('a drill', () => {
  const [position, another] = DRILLS;

  it('comes back at growing intervals, and from the start after a miss', () => {
    let [drill, today]: [Drill | null, string] = [null, DAY];
    const waits = [false, true, true, false, true, true, true, true, true, true].map((isRight) => {
      drill = afterAnswer(position, drill, isRight, today, 1);
      const wait = drill.due && (Date.parse(drill.due) - Date.parse(today)) / 86_400_000;
      today = drill.due ?? today;
      return wait;
    });
    expect(waits).toEqual([1, 3, 7, 1, 3, 7, 16, 35, 90, null]);
  });

  it('that was never missed does not come back, and a right answer before its day leaves the day', () => {
    expect(afterAnswer(position, null, true, DAY, 1).due).toBeNull();
    expect(afterAnswer(position, afterAnswer(position, null, false, DAY, 1), true, DAY, 2).due).toBe(daysAfter(DAY, 1));
  });

  it('keeps its later answer in a merge, whichever phone has it', async () => {
    const [phone, other] = [await newDevice(), await newDevice()];
    await keepAnswer(phone.own('practice'), position, false, DAY, 1);
    await keepAnswer(other.own('practice'), position, true, DAY, 2);
    const [older, newer] = [await phone.export(), await other.export()];
    await Promise.all([phone.import(newer), other.import(older)]);
    for (const device of [phone, other]) {
      expect(unsolved([position, another], await readDrills(device.own('practice')))).toEqual([another]);
    }
  });

  it('of the generated set is legal, and there are twelve for each skill', async () => {
    for (const { record, best, worse } of DRILLS) {
      const game = await replayOf(record);
      for (const texts of [best, worse])
        expect(readChoice(game, game.moves.length, game.game.toMove(game.state), texts)).toHaveLength(1);
    }
    expect(
      [...new Set(DRILLS.map(({ skill }) => skill))].map((name) => DRILLS.filter(({ skill }) => skill === name).length),
    ).toEqual([12, 12, 12, 12, 12]);
  });
});

it('the weakest skill is the costliest over the latest hands, once there are enough', () => {
  const hands = [...Array(10).fill({ bidding: 9 }), ...Array(24).fill({ bidding: 1 }), { declaring: 50 }];
  const skills = ['bidding', 'declaring'];
  const { now, total, trend, weakest } = skillReport(hands, skills);
  expect([now, total, weakest, trend[0], trend.at(-1)]).toEqual([
    { bidding: 0.96, declaring: 2 },
    2.96,
    'declaring',
    { bidding: 9, declaring: 0 },
    now,
  ]);
  expect(skillReport(hands.slice(0, 4), skills).weakest).toBeNull();
});
