import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import type { Options } from '$lib/games/mighty/options';
import { finishOf, isMade, scoresOf } from '$lib/games/mighty/scoring';
import { playersFrom, type State } from '$lib/games/mighty/state';
import { seededRandom } from '../../src/lib/core/random';
import type { Contest, Row } from './contest';
import { meanOf, sum } from './estimate';
import { CLUBS, bot, playOut, randomCards, type Player } from './mighty-players';

function measure(options: Options, deals: number, seed: number): Row[] {
  const seeds = seededRandom(seed);
  const hands = Array.from({ length: deals }, (_, index) => {
    const deal = dealCards(options, index % options.seats, seeds);
    const playSeed = seeds(2 ** 31);
    const play = (players: readonly Player[]): State =>
      playOut(mighty.start(options, deal), players, seededRandom(playSeed));
    return { play, seats: playersFrom(mighty.start(options, deal), 0), amongClubs: play(CLUBS) };
  });

  const gainOver = (rival: Player): number[] =>
    hands.map(({ play, seats, amongClubs }) => {
      const gains = seats.map((seat) => scoresOf(amongClubs)[seat] - scoresOf(play(CLUBS.with(seat, rival)))[seat]);
      return sum(gains) / seats.length;
    });
  const tables = hands.map((hand) => hand.amongClubs);
  const made = tables
    .filter((state) => state.phase === 'over')
    .map((state) => Number(isMade(state.layout, finishOf(state))));
  const thrownIn = tables.map((state) => Number(state.phase === 'thrownIn'));

  return [
    { label: 'club gains over random cards', unit: 'score', ...meanOf(gainOver(randomCards)) },
    { label: 'club gains over novice', unit: 'score', ...meanOf(gainOver(bot('novice'))) },
    { label: 'club makes its contract', unit: 'share', ...meanOf(made) },
    { label: 'deals thrown in', unit: 'share', ...meanOf(thrownIn) },
  ];
}

/** Each deal is played by `club` bots, then again with the rival in each seat in turn. */
export const mightyContest: Contest<Options> = { usualDeals: 400, measure };
