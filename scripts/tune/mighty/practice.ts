import { copyMemory, freshMemory, playAndRemember, type Memory } from '$lib/bots/mighty/expert/cards/memory';
import { listing } from '$lib/bots/mighty/expert/cards/network';
import { listPlays, networkFor, playTricks, quickPlay, type Policy } from '$lib/bots/mighty/expert/cards/policy';
import { scoreOf } from '$lib/bots/mighty/expert/mighty-expert';
import type { Move } from '$lib/games/game';
import type { Options } from '$lib/games/mighty/options';
import { shareOf } from '$lib/games/mighty/scoring';
import { copyState, seatsAt, type State } from '$lib/games/mighty/state';
import { pick, type Random } from '../../../src/lib/core/random';
import { meanOf, sum, type Estimate } from '../../arena/estimate';
import { firstLead } from './tables';
import { listedTurn, type Trainee } from './trainee';

type Seating = { policy: Policy }[];

/** In units of score for each of log-odds: the reward for keeping options open, and for playing as `club` would. */
const OPENNESS = 0.06;
const CONVENTION = 0.02;
/** A play that is less likely than this is tried only now and then, and then counts for more. */
const RARE = 0.1;
const FINE = 2 ** 30;

/** For a seat that stakes one unit. */
function scoreAfter(state: State, memory: Memory, seating: Seating, move: Move): number {
  const next = copyState(state);
  const remembered = copyMemory(memory);
  playAndRemember(next, remembered, move);
  playTricks(next, remembered, seating);
  return scoreOf(next, state.toMove) / Math.abs(shareOf(next, state.toMove));
}

/** Plays out the listed plays, leans towards those that scored best, and draws one to go on with. */
function learnFrom(state: State, memory: Memory, count: number, seating: Seating, school: School): Move {
  const { trainee, convention, random } = school;
  const turn = listedTurn(Math.min(1, state.place), count);
  networkFor(convention, state).weigh(count);
  const chances = trainee.chancesOf(turn);
  const moves = chances.map((_, play) => listing.moves[play]);
  const bonuses = chances.map(
    (chance, play) => CONVENTION * listing.worths[play] - (OPENNESS + CONVENTION) * Math.log(chance),
  );
  const weights = chances.map((chance) => (chance * FINE > RARE * random(FINE) ? Math.max(chance, RARE) : 0));
  if (weights.filter((weight) => weight > 0).length > 1) {
    const scores = moves.map((move, play) =>
      weights[play] > 0 ? scoreAfter(state, memory, seating, move) + bonuses[play] : 0,
    );
    const total = sum(weights);
    const weighted = sum(scores.map((score, play) => score * weights[play]));
    trainee.climb(
      turn,
      scores.map((score, play) => weights[play] * (total * score - weighted)),
    );
  }
  let ticket = random(FINE) / FINE;
  return moves.find((_, play) => (ticket -= chances[play]) < 0) ?? moves[0];
}

export interface School {
  trainee: Trainee;
  /** The copy of `club`. */
  convention: Policy;
  /** Each seat's policy is drawn from these. Where it is the trainee's, the seat learns. */
  field: Policy[];
  random: Random;
}

export function practise(school: School): void {
  const { trainee, field, random } = school;
  const state = firstLead(random);
  const memory = freshMemory(state.layout);
  const seating = seatsAt(state.layout).map(() => ({ policy: pick(field, random) }));
  while (state.phase === 'tricks') {
    const { policy } = seating[state.toMove];
    const count = policy === trainee.policy ? listPlays(state, memory) : 0;
    const move = count > 1 ? learnFrom(state, memory, count, seating, school) : quickPlay(state, memory, policy);
    playAndRemember(state, memory, move);
  }
}

/** What one policy gains a hand, with no search, in each seat of a table that plays by another. */
export function gainOver(policy: Policy, usual: Policy, options: Options, deals: number, random: Random): Estimate {
  const seats = seatsAt(options);
  const gains = Array.from({ length: deals }, () => {
    const first = firstLead(random, options);
    const scoreWith = (seat: number): number => {
      const state = copyState(first);
      playTricks(
        state,
        freshMemory(state.layout),
        seats.map((other) => ({ policy: other === seat ? policy : usual })),
      );
      return scoreOf(state, seat);
    };
    // The usual policy's scores add up to nothing.
    return sum(seats.map(scoreWith)) / seats.length;
  });
  return meanOf(gains);
}
