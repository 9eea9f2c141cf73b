// Rewrites the weights of the expert's simulated players. Usage: npx tsx scripts/tune/mighty.ts [--deals N] [--seed N]
import { writeFileSync } from 'node:fs';
import { copyMemory, freshMemory, playAndRemember, type Memory } from '$lib/bots/mighty/expert/memory';
import { OWN_WEIGHTS, THEIR_WEIGHTS, playTricks, quickPlay } from '$lib/bots/mighty/expert/policy';
import { TABLES, listPlays, plays, traits } from '$lib/bots/mighty/expert/traits';
import { reachTricks } from '$lib/bots/mighty/expert/quick-auction';
import { SEATS } from '$lib/games/mighty/cards';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import { PRESETS } from '$lib/games/mighty/presets';
import { copyState, type State } from '$lib/games/mighty/state';
import { seededRandom } from '../../src/lib/core/random';
import { meanOf, sum } from '../arena/estimate';
import { parseFlags } from '../arena/flags';
import { CLUBS } from '../arena/mighty-players';
import { Learner, type Choice, packWeights } from './learning';

const FILE = new URL('../../src/lib/bots/mighty/expert/weights.json', import.meta.url);
const IMPROVING_RATE = 0.12;
/** Self-play is far quicker than `club`, so it gets this many deals for each of `club`'s. */
const SELF_PLAY = 40;
const TEST_DEALS = 10_000;

const { deals = 8000, seed } = parseFlags(process.argv.slice(2));
const random = seededRandom(seed);
const newDeal = (index: number): State =>
  mighty.start(index % 3 === 0 ? PRESETS.standard : PRESETS.nts, dealCards(PRESETS.nts, 0, random));

/** Makes `club`'s plays as likely as they can be. */
function copyClub(): void {
  const choices: Choice[] = [];
  for (let index = 0; index < deals; index++) {
    const state = newDeal(index);
    const memory = freshMemory();
    while (state.toMove >= 0) {
      const count = state.phase === 'tricks' ? listPlays(state, memory) : 0;
      const move = count === 1 ? plays[0] : CLUBS[0](mighty.view(state, state.toMove), random);
      if (count > 1) choices.push({ listed: traits.slice(0, count * TABLES), chosen: plays.indexOf(move) });
      if (count > 0) playAndRemember(state, memory, move);
      else mighty.apply(state, state.toMove, move);
    }
  }
  new Learner(THEIR_WEIGHTS, TABLES).copy(choices, random);
}

function scoreAfter(state: State, memory: Memory, move: number): number {
  const [next, remembered] = [copyState(state), copyMemory(memory)];
  playAndRemember(next, remembered, move);
  return playTricks(next, remembered, state.toMove);
}

/** One seat plays out each of its choices among copies of `club`, and leans towards those that scored best. */
function improve(): void {
  OWN_WEIGHTS.set(THEIR_WEIGHTS.map((weight) => weight / 2));
  const learner = new Learner(OWN_WEIGHTS, TABLES).begin(IMPROVING_RATE, 4);
  for (let index = 0; index < deals * SELF_PLAY; index++) {
    const state = newDeal(index);
    reachTricks(state);
    const seat = [state.declarer, Math.max(0, state.friend), random(SEATS), random(SEATS)][index % 4];
    const memory = freshMemory();
    while (state.phase === 'tricks') {
      const count = state.toMove === seat ? listPlays(state, memory) : 0;
      if (count > 1) {
        const listed = traits.slice(0, count * TABLES);
        const scores = Array.from(plays.subarray(0, count)).map((move) => scoreAfter(state, memory, move));
        learner.prefer(listed, scores);
      }
      playAndRemember(state, memory, quickPlay(state, memory, state.toMove === seat ? OWN_WEIGHTS : THEIR_WEIGHTS));
    }
  }
}

function report(): void {
  const gains = Array.from({ length: TEST_DEALS }, (_, index) => {
    const state = newDeal(index);
    reachTricks(state);
    if (state.phase !== 'tricks') return 0;
    const plain = copyState(state);
    playTricks(plain, freshMemory(), -1);
    const before = mighty.outcome(plain)?.scores ?? [];
    return sum(before.map((score, seat) => playTricks(copyState(state), freshMemory(), seat) - score)) / SEATS;
  });
  const { mean, margin } = meanOf(gains);
  console.log(`Self-play gains ${mean.toFixed(2)} ± ${margin.toFixed(2)} a hand over the copy, on fresh deals.`);
}

copyClub();
improve();
report();
writeFileSync(FILE, `${JSON.stringify({ theirs: packWeights(THEIR_WEIGHTS), own: packWeights(OWN_WEIGHTS) })}\n`);
