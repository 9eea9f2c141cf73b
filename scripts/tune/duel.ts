// Rewrites the weights of the Duel's expert. Usage: npx tsx scripts/tune/duel.ts [--deals N] [--seed N]
import { writeFileSync } from 'node:fs';
import { duelBots } from '$lib/bots/duel/duel-bots';
import { chanceToWin, tallyPosition } from '$lib/bots/duel/expert/chances';
import { HIDEOUTS, familyOf, type Hideout } from '$lib/bots/duel/expert/guesses';
import { OWN_WEIGHTS, POSITION_WEIGHTS, THEIR_WEIGHTS, playUntil, quickMove } from '$lib/bots/duel/expert/policy';
import { TABLES, describe, lookAround, traits } from '$lib/bots/duel/expert/traits';
import { deckProblems } from '../../src/lib/games/duel/decks/deck';
import { duel } from '$lib/games/duel/duel';
import { PRESETS, PRESET_NAMES, type Preset } from '$lib/games/duel/options';
import { allowedCards } from '$lib/games/duel/pool';
import { STARTERS } from '../../src/lib/games/duel/decks/starters';
import { cardOf, copy, isSet, type DuelState, type Piece } from '$lib/games/duel/state';
import type { Move } from '$lib/games/game';
import { pick, seededRandom } from '../../src/lib/core/random';
import { meanOf, sum } from '../arena/estimate';
import { parseFlags } from '../arena/flags';
import { Learner, type Choice, packWeights } from './learning';

const FILE = new URL('../../src/lib/bots/duel/expert/weights.json', import.meta.url);
const MIX: Preset[] = ['classic', 'basic', 'classic', 'speed', 'classic', 'speed'];
const DECKS_A_PRESET = 200;
/** For each of `club`'s duels: duels that teach what a position is worth, and duels in which moves are tried out. */
const JUDGING = 6;
const IMPROVING = 3;
const ROUNDS = 2;
const HORIZON = 3;
/** How much of a position's lesson comes from later than the next turn. */
const HINDSIGHT = 0.7;
/** A card of usual frequency gets about a hundredth of this many tickets in the expert's guesses. */
const TICKETS = 1000;

const { deals = 3000, seed } = parseFlags(process.argv.slice(2));
const random = seededRandom(seed);

/** A starter with any share of its cards swapped for others, so that every card of the pool is learnt. */
function variedDeck(preset: Preset): string[] {
  const deck = [
    ...pick(
      STARTERS.filter((starter) => starter.preset === preset),
      random,
    ).cards,
  ];
  for (let swaps = random(2) * random(deck.length); swaps > 0; swaps--) {
    const slot = random(deck.length);
    const old = deck[slot];
    deck[slot] = pick(allowedCards(PRESETS[preset]), random).id;
    if (deckProblems(PRESETS[preset], deck).length > 0) deck[slot] = old;
  }
  return deck;
}

const decks = new Map(MIX.map((preset) => [preset, Array.from({ length: DECKS_A_PRESET }, () => variedDeck(preset))]));

function newDuel(preset = pick(MIX, random)): DuelState {
  const entries = [0, 1].map(() => pick(decks.get(preset) ?? [], random));
  return duel.start(PRESETS[preset], duel.deal(PRESETS[preset], entries, 0, random));
}

function listTraits(state: DuelState, legal: Move[]): Int32Array {
  const listed = new Int32Array(legal.length * TABLES);
  lookAround(state);
  legal.forEach((move, at) => {
    describe(state, move);
    listed.set(traits, at * TABLES);
  });
  return listed;
}

const sightings: Record<string, Record<string, number[]>> = { plain: {}, spells: {} };

function noteHiddenCards(state: DuelState): void {
  const { deck, hand, monsters, spells } = state.sides[1 - state.active];
  const field = [...monsters.filter((one) => one && !one.known), ...spells.filter((one) => one && isSet(one))];
  const hidden: Record<Hideout, Piece[]> = { deck, hand, field: field.flatMap((one) => one?.piece ?? []) };
  HIDEOUTS.forEach((hideout, at) => {
    for (const piece of hidden[hideout])
      (sightings[familyOf(state.options)][cardOf(state, piece).id] ??= [0, 0, 0])[at]++;
  });
}

function copyClub(): void {
  const choices: Choice[] = [];
  for (let index = 0; index < deals; index++) {
    for (const state = newDuel(); !state.result;) {
      const legal = duel.legalMoves(state);
      const move = legal.length === 1 ? legal[0] : duelBots.choose(duel.view(state, state.toMove), 'club', random);
      if (legal.length > 1) choices.push({ listed: listTraits(state, legal), chosen: legal.indexOf(move) });
      const before = state.turn;
      duel.apply(state, state.toMove, move);
      if (state.turn !== before) noteHiddenCards(state);
    }
  }
  new Learner(THEIR_WEIGHTS, TABLES).copy(choices, random);
  for (const counts of Object.values(sightings).map(Object.values<number[]>)) {
    const totals = HIDEOUTS.map((_, at) => sum(counts.map((row) => row[at])) || 1);
    for (const row of counts) totals.forEach((total, at) => (row[at] = Math.round((TICKETS * row[at]) / total)));
  }
}

/** Temporal-difference learning: each turn's chance is moved towards what the later turns showed. */
function judgePositions(learner: Learner): void {
  for (let index = 0; index < deals * JUDGING; index++) {
    const state = newDuel();
    const turns: DuelState[] = [];
    while (!state.result) {
      turns.push(copy(state));
      playUntil(state, state.turn + 1, index % 2);
    }
    let outcome = chanceToWin(state, 0, POSITION_WEIGHTS);
    for (const position of turns.reverse()) {
      const chance = chanceToWin(position, 0, POSITION_WEIGHTS);
      const error = (outcome - chance) * (position.active === 0 ? 1 : -1);
      const [listed, slopes]: number[][] = [[], []];
      tallyPosition(position, (trait, amount) => {
        listed.push(trait);
        slopes.push(amount * error);
      });
      learner.climb(listed, slopes);
      outcome = HINDSIGHT * outcome + (1 - HINDSIGHT) * chance;
    }
  }
}

/** One seat plays out each of its choices against the copy of `club`, and leans towards those that did best. */
function improve(learner: Learner): void {
  for (let index = 0; index < deals * IMPROVING; index++) {
    const seat = index % 2;
    for (const state = newDuel(); !state.result;) {
      const legal = state.toMove === seat ? duel.legalMoves(state) : [];
      if (legal.length > 1) {
        const chances = learner.chancesOf(listTraits(state, legal));
        // A move that is almost never made has almost no slope, and is not worth a playout.
        const tried = legal.filter((_, at) => chances[at] > 0.01);
        const chanceAfter = (move: Move): number => {
          const next = copy(state);
          duel.apply(next, seat, move);
          return playUntil(next, state.turn + HORIZON, seat);
        };
        if (tried.length > 1) learner.prefer(listTraits(state, tried), tried.map(chanceAfter));
      }
      duel.apply(state, state.toMove, quickMove(state, state.toMove === seat ? OWN_WEIGHTS : THEIR_WEIGHTS));
    }
  }
}

function report(preset: Preset): void {
  const wins = Array.from({ length: 1000 }, () => {
    const state = newDuel(preset);
    return (playUntil(copy(state), Infinity, 0) + playUntil(state, Infinity, 1)) / 2;
  });
  const { mean, margin } = meanOf(wins);
  console.log(`${preset}: self-play beats the copy in ${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}%.`);
}

copyClub();
OWN_WEIGHTS.set(THEIR_WEIGHTS.map((weight) => weight / 2));
const judge = new Learner(POSITION_WEIGHTS.fill(0), 1).begin(0.06, 1);
const player = new Learner(OWN_WEIGHTS, TABLES).begin(0.1, 0.002);
for (let round = 0; round < ROUNDS; round++) {
  judgePositions(judge);
  improve(player);
  for (const preset of PRESET_NAMES) report(preset);
}
const [theirs, own, positions] = [THEIR_WEIGHTS, OWN_WEIGHTS, POSITION_WEIGHTS].map(packWeights);
writeFileSync(FILE, `${JSON.stringify({ theirs, own, positions, sightings })}\n`);
