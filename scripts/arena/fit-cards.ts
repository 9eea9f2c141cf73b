// Prints new rows for card-weights.ts. Usage: npx tsx scripts/arena/fit-cards.ts [--deals N] [--seed N]
import { cardTraitsOf } from '$lib/bots/mighty/card-traits';
import { CARD_WEIGHTS, type CardTraits } from '$lib/bots/mighty/card-weights';
import { mannerlyMoves } from '$lib/bots/mighty/manners';
import type { Role } from '$lib/bots/mighty/position';
import { readingOf } from '$lib/bots/mighty/reading';
import { STYLES } from '$lib/bots/mighty/style';
import type { Move } from '$lib/games/game';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import { PRESETS } from '$lib/games/mighty/presets';
import { finishOf } from '$lib/games/mighty/scoring';
import type { State } from '$lib/games/mighty/state';
import { seededRandom } from '../../src/lib/core/random';
import { dot, sum } from './estimate';
import { parseFlags } from './flags';
import { CLUBS, everySeat, playOut, type Player } from './mighty-players';

/** Each move that a seat could have made: its traits, and what the hand then came to for that seat's side. */
type Choice = { traits: number[]; result: number }[];

const NAMES = Object.keys(CARD_WEIGHTS.declarer) as (keyof CardTraits)[];
const STEPS = 300;
const STEP_SIZE = 0.4;
/** Moves this close in weight are treated as about equally likely, which gives the result a slope to climb. */
const BLUR = 0.12;
/** Holds a weight near its present value where the evidence is thin. */
const ANCHOR = 0.004;

const { deals = 1500, seed } = parseFlags(process.argv.slice(2));
const random = seededRandom(seed);
const choices: Record<Role, Choice[]> = { declarer: [], friend: [], defender: [] };

/** Points, with something more for making the contract and for a run. */
function resultAfter(state: State, move: Move): number {
  const copy = mighty.copy(state);
  mighty.apply(copy, copy.toMove, move);
  const { points, contract } = finishOf(playOut(copy, CLUBS, random));
  return points + 2 * Number(points >= contract) + Number(points === state.layout.points);
}

function watch(state: State): Player {
  return (view) => {
    const reading = view.phase === 'tricks' ? readingOf(view, STYLES.club) : null;
    const moves = reading ? mannerlyMoves(reading) : [];
    if (reading && moves.length > 1) {
      const { role } = reading.position;
      const traitsOf = cardTraitsOf(reading);
      const choice = moves.map((move) => {
        const traits = traitsOf(move);
        const result = resultAfter(state, move) * (role === 'defender' ? -1 : 1);
        return { traits: NAMES.map((name) => traits[name]), result };
      });
      choices[role].push(choice);
    }
    return CLUBS[0](view, random, state);
  };
}

function fit(role: Role): number[] {
  const present = NAMES.map((name) => CARD_WEIGHTS[role][name]);
  const weights = [...present];
  for (let step = 0; step < STEPS; step++) {
    const slope = weights.map((weight, at) => ANCHOR * (present[at] - weight));
    for (const choice of choices[role]) {
      const odds = choice.map(({ traits }) => Math.exp(dot(traits, weights) / BLUR));
      const total = sum(odds);
      const usual = sum(choice.map(({ result }, at) => odds[at] * result)) / total;
      choice.forEach(({ traits, result }, move) => {
        const pull = (odds[move] * (result - usual)) / (total * BLUR * choices[role].length);
        for (let at = 0; at < slope.length; at++) slope[at] += pull * traits[at];
      });
    }
    // The first weight, a point's, stays at 1 and so sets the scale.
    for (let at = 1; at < weights.length; at++) weights[at] += STEP_SIZE * slope[at];
  }
  return weights;
}

for (let index = 0; index < deals; index++) {
  const state = mighty.start(index % 2 === 0 ? PRESETS.nts : PRESETS.standard, dealCards(PRESETS.nts, 0, random));
  playOut(state, everySeat(watch(state)), random);
}
const columns = [fit('declarer'), fit('friend'), fit('defender')];
NAMES.forEach((name, at) =>
  console.log(`${name}: [${columns.map((column) => Number(column[at].toFixed(2))).join(', ')}],`),
);
