import { SEATS } from '$lib/games/mighty/cards';
import { dealCards } from '$lib/games/mighty/deal';
import { PRESETS } from '$lib/games/mighty/presets';
import { mighty } from '$lib/games/mighty/mighty';
import type { Options } from '$lib/games/mighty/options';
import { finishOf, scoresOf } from '$lib/games/mighty/scoring';
import type { State } from '$lib/games/mighty/state';
import { seededRandom } from '../../src/lib/core/random';
import type { Contest, Row } from './contest';
import { meanOf, sum } from './estimate';
import { CLUBS, bot, playOut, randomCards, type Player } from './mighty-players';

function measure(options: Options, deals: number, seed: number): Row[] {
  const seeds = seededRandom(seed);
  const hands = Array.from({ length: deals }, (_, index) => {
    const deal = dealCards(PRESETS.nts, index % SEATS, seeds);
    const playSeed = seeds(2 ** 31);
    const play = (players: readonly Player[]): State =>
      playOut(mighty.start(options, deal), players, seededRandom(playSeed));
    return { play, amongClubs: play(CLUBS) };
  });

  const gainOver = (rival: Player): number[] =>
    hands.map(({ play, amongClubs }) => {
      const gains = scoresOf(amongClubs).map(
        (score, seat) => score - scoresOf(play(CLUBS.map((club, at) => (at === seat ? rival : club))))[seat],
      );
      return sum(gains) / SEATS;
    });
  const tables = hands.map((hand) => hand.amongClubs);
  const made = tables
    .filter((state) => state.phase === 'over')
    .map(finishOf)
    .map(({ points, contract }) => Number(points >= contract));
  const thrownIn = tables.map((state) => Number(state.phase === 'thrownIn'));

  return [
    { label: 'club gains over random cards', unit: 'score', ...meanOf(gainOver(randomCards)) },
    { label: 'club gains over novice', unit: 'score', ...meanOf(gainOver(bot('novice'))) },
    { label: 'club makes its contract', unit: 'share', ...meanOf(made) },
    { label: 'deals thrown in', unit: 'share', ...meanOf(thrownIn) },
  ];
}

/** Each deal is played by five `club` bots, then again with the rival in each seat in turn. */
export const mightyContest: Contest<Options> = { usualDeals: 400, measure };
