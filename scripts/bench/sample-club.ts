import { FRONT_PAGE, shortDigest, type Change, type Line } from '../../src/lib/club/lines';
import { seededRandom, shuffled, type Random } from '../../src/lib/core/random';
import { SUITS } from '../../src/lib/games/mighty/cards';
import type { Options } from '../../src/lib/games/mighty/options';
import { writePlayed } from '../../src/lib/games/mighty/played';
import { PRESETS } from '../../src/lib/games/mighty/presets';

const HANDS_AT_A_TABLE = 20;
const DAY_MS = 86_400_000;
const NAMES = ['Mina', '민수', 'Jun', 'Sora', '小泰', 'Hana'];
const AVATARS = ['rabbit', 'wolf', 'bear', 'owl', 'deer', 'fox'];

export const SAMPLE_CLUB = { id: 'c1abc1abc1abc1ab', key: '0123456789abcdef0123456789abcdef' };
export const KEEPER = { id: 'keeper', name: 'Hana' };

/** A hand with real cards among five, as the pad writes it. */
export function padHand(
  page: string,
  order: number,
  seats: string[],
  random: Random,
  options: Options = PRESETS.standard,
): Change<'hand'> {
  const [declarer, friend] = shuffled([0, 1, 2, 3, 4], random);
  const played = {
    declarer,
    friend,
    trump: SUITS[random(4)],
    contract: 13 + random(4),
    points: 11 + random(9),
    out: [],
  };
  const record = { version: 1, game: 'mighty', ...writePlayed(options, played) };
  return { page, kind: 'hand', subject: `hand-${order}`, value: { order, seats, record, dealer: seats[0] } };
}

/** A ledger of two tables of twenty hands each evening, twice a week up to `end`. */
export function sampleLedger(hands: number, people: number, end: number): Line[] {
  const random = seededRandom(1);
  const ids = Array.from({ length: people }, (_, index) => shortDigest('person', String(index)));
  const rules = { game: 'mighty', options: PRESETS.standard };
  const changes: Change[] = [
    { page: FRONT_PAGE, kind: 'name', subject: '', value: 'Friday Mighty' },
    { page: FRONT_PAGE, kind: 'rules', subject: '', value: rules },
    ...ids.map((subject, index): Change => {
      const value = { name: NAMES[index % NAMES.length], avatar: AVATARS[index % AVATARS.length] };
      return { page: FRONT_PAGE, kind: 'person', subject, value };
    }),
  ];
  for (let table = 0; table * HANDS_AT_A_TABLE < hands; table++) {
    const page = shortDigest('table', String(table));
    const at = end - Math.floor(Math.floor(table / 2) * 3.5) * DAY_MS;
    const seats = shuffled(ids, random).slice(0, 5);
    changes.push(
      { page, kind: 'day', subject: '', value: { day: new Date(at).toISOString().slice(0, 10), at } },
      { page, kind: 'table', subject: '', value: { ...rules, size: '', people: seats, dealer: seats[0], since: 0 } },
    );
    const count = Math.min(HANDS_AT_A_TABLE, hands - table * HANDS_AT_A_TABLE);
    for (let order = 1; order <= count; order++) changes.push(padHand(page, order, seats, random));
  }
  return changes.map((change) => ({ ...change, rank: 1, at: end, by: KEEPER }));
}
