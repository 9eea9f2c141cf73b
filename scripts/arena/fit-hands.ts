// Rewrites one table size's part of hand-weights.json.
// Usage: npx tsx scripts/arena/fit-hands.ts [--seats N] [--deals N] [--seed N]
import { readFileSync, writeFileSync } from 'node:fs';
import { bestTrump, columnOf, expectedPoints, handTraits } from '$lib/bots/mighty/hand-value';
import { chooseInStyle } from '$lib/bots/mighty/mighty-bots';
import { STYLES } from '$lib/bots/mighty/style';
import { best } from '$lib/bots/mighty/weigh';
import { NO_TRUMP, type Card, type Trump } from '$lib/games/mighty/cards';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import { FRIEND_NONE, PASS, bid, contract } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS, atSeats } from '$lib/games/mighty/presets';
import { finishOf } from '$lib/games/mighty/scoring';
import { handOf, seatsAt } from '$lib/games/mighty/state';
import { pick, seededRandom } from '../../src/lib/core/random';
import { dot, sum } from './estimate';
import { parseFlags } from './flags';
import { everySeat, playOut, type Player } from './mighty-players';

interface Sample {
  traits: number[];
  points: number;
}

const FILE = new URL('../../src/lib/bots/mighty/hand-weights.json', import.meta.url);
const NAMES = Object.keys(handTraits(PRESETS.nts, [], NO_TRUMP, []));
const SWEEPS = 2000;
/** Keeps the weight of a trait that hardly occurs near zero. */
const RIDGE = 5;
/** The weights are fetched before the first card, and a second decimal would be noise. */
const DECIMALS = 1;
const NEVER_CHANGES_TRUMP = { ...STYLES.club, toChangeTrump: 1000 };

const { deals = 8000, seats = 5, seed } = parseFlags(process.argv.slice(2));
const random = seededRandom(seed);
const columns: Sample[][] = [];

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
  const rounded = weights.map((weight) => Number(weight.toFixed(DECIMALS)));
  // The base makes up for the rounding of the others.
  rounded[0] += (targets[0] - dot(products[0], rounded)) / samples.length;
  return rounded.map((weight) => Number(weight.toFixed(DECIMALS)));
}

function anyOptions(): Options {
  const options = atSeats(pick([PRESETS.nts, PRESETS.standard], random), seats);
  return {
    ...options,
    ...{ throwIn: 'never', openerMustBid: false, noTrump: true },
    discardsCountFor: random(5) === 0 ? 'defenders' : 'declarer',
    friendBarred: random(5) === 0 ? pick(['none', 'joker', 'jokerAndMighty'], random) : options.friendBarred,
    ...(seats === 5 && random(5) === 0 && { jokers: 2, jokerOnFirstAndLast: 'powerless' }),
  };
}

for (let index = 0; index < deals; index++) {
  const options = anyOptions();
  const state = mighty.start(options, dealCards(options, 0, random));
  while (state.phase === 'draft') {
    mighty.apply(state, state.toMove, chooseInStyle(mighty.view(state, state.toMove), STYLES.club, random));
  }
  const hands = seatsAt(options).map((seat) => handOf(state, seat));
  const trumpFor = (hand: Card[]): Trump => (index % 4 === 0 ? NO_TRUMP : bestTrump(hand, options));
  // Mostly the best hand declares, as it does after an auction.
  const hand = best(hands, (cards) => expectedPoints(options, cards, trumpFor(cards)) + random(150) / 100);
  const trump = trumpFor(hand);
  const number = state.layout.drafts ? 8 : 15;
  let kept = hand;
  const player: Player = (view) => {
    if (view.phase === 'auction') return view.seat === hands.indexOf(hand) ? bid(trump, number) : PASS;
    if (view.phase !== 'contract') return chooseInStyle(view, NEVER_CHANGES_TRUMP, random);
    kept = view.hand;
    return contract(trump, number);
  };
  const end = playOut(state, everySeat(player), random);
  if (end.friendCall === FRIEND_NONE) continue;
  [handTraits(options, hand, trump, []), handTraits(options, kept, trump, end.discards)].forEach((traits, stage) => {
    const [table, column] = columnOf(options, trump, stage === 1);
    if (table === seats) (columns[column] ??= []).push({ traits: Object.values(traits), points: finishOf(end).points });
  });
}
const stored = JSON.parse(readFileSync(FILE, 'utf8'));
writeFileSync(FILE, `${JSON.stringify({ ...stored, [seats]: columns.map(fit) })}\n`);
