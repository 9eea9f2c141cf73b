// Prints new rows for hand-value.ts. Usage: npx tsx scripts/arena/fit-hands.ts [--deals N] [--seed N]
import { bestTrump, expectedPoints, handTraits, type HandTraits } from '$lib/bots/mighty/hand-value';
import { chooseInStyle } from '$lib/bots/mighty/mighty-bots';
import { STYLES } from '$lib/bots/mighty/style';
import { best } from '$lib/bots/mighty/weigh';
import { NO_TRUMP, SEATS, type Card, type Trump } from '$lib/games/mighty/cards';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import { FRIEND_NONE, PASS, bid, contract } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS } from '$lib/games/mighty/presets';
import { finishOf } from '$lib/games/mighty/scoring';
import { pick, seededRandom } from '../../src/lib/core/random';
import { dot, sum } from './estimate';
import { parseFlags } from './flags';
import { playOut, type Player } from './mighty-players';

interface Sample {
  traits: number[];
  points: number;
}

const NAMES = Object.keys(handTraits([], NO_TRUMP, { cards: [], countFor: 'declarer' })) as (keyof HandTraits)[];
const SWEEPS = 2000;
/** Keeps the weight of a trait that hardly occurs near zero. */
const RIDGE = 5;
const CONTRACT = 15;
const NEVER_CHANGES_TRUMP = { ...STYLES.club, toChangeTrump: 1000 };

const { deals = 30_000, seed } = parseFlags(process.argv.slice(2));
const random = seededRandom(seed);
const columns: Sample[][] = [[], [], [], []];

/** Least squares, one weight at a time. */
function fit(samples: Sample[]): number[] {
  const across = NAMES.map((_, at) => samples.map(({ traits }) => traits[at]));
  const products = across.map((left) => across.map((right) => dot(left, right)));
  const targets = across.map((values) => sum(samples.map(({ points }, at) => points * values[at])));
  const weights = NAMES.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    products.forEach((row, at) => {
      const ridge = NAMES[at] === 'base' ? 0 : RIDGE;
      weights[at] += (targets[at] - dot(row, weights) - ridge * weights[at]) / (row[at] + RIDGE);
    });
  }
  return weights;
}

for (let index = 0; index < deals; index++) {
  const countFor = random(5) === 0 ? 'defenders' : 'declarer';
  const preset = pick([PRESETS.nts, PRESETS.standard], random);
  const table = { throwIn: 'never', openerMustBid: false, noTrump: true } as const;
  const options: Options = { ...preset, ...table, discardsCountFor: countFor };
  const deal = dealCards(PRESETS.nts, 0, random);
  const trumpFor = (hand: Card[]): Trump => (index % 4 === 0 ? NO_TRUMP : bestTrump(hand));
  // Mostly the best hand declares, as it does after an auction.
  const hand = best(deal.hands, (cards) => expectedPoints(cards, trumpFor(cards)) + random(150) / 100);
  const trump = trumpFor(hand);
  let kept = hand;
  const player: Player = (view) => {
    if (view.phase === 'auction') return view.seat === deal.hands.indexOf(hand) ? bid(trump, CONTRACT) : PASS;
    if (view.phase !== 'contract') return chooseInStyle(view, NEVER_CHANGES_TRUMP, random);
    kept = view.hand;
    return contract(trump, CONTRACT);
  };
  const end = playOut(mighty.start(options, deal), new Array(SEATS).fill(player), random);
  if (end.friendCall === FRIEND_NONE) continue;
  const stages = [
    handTraits(hand, trump, { cards: [], countFor }),
    handTraits(kept, trump, { cards: end.discards, countFor }),
  ];
  stages.forEach((traits, stage) => {
    const sample = { traits: NAMES.map((name) => traits[name]), points: finishOf(end).points };
    columns[(trump === NO_TRUMP ? 2 : 0) + stage].push(sample);
  });
}
const fitted = columns.map(fit);
NAMES.forEach((name, at) =>
  console.log(`${name}: [${fitted.map((column) => Number(column[at].toFixed(2))).join(', ')}],`),
);
