import { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
import { expertMove } from '$lib/bots/search/search';
import type { Move } from '$lib/games/game';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import type { Options } from '$lib/games/mighty/options';
import { scoresOf } from '$lib/games/mighty/scoring';
import { playersFrom, seatsAt, type State } from '$lib/games/mighty/state';
import { pick, seededRandom } from '../../src/lib/core/random';
import type { Rivalry } from './contest';
import { meanOf, sum } from './estimate';
import type { FieldName } from './flags';
import { conductRivalry } from './mighty-conduct';
import { bot, playOut, type Player } from './mighty-players';
import { releasedExpert } from './mighty-release';
import { STRANGERS } from './mighty-strangers';

/**
 * The same player with its luck fixed by the deal and the turn, so that two hands of a deal go alike until somebody
 * moves differently. A move that it has made in the same position is not worked out again.
 */
function steadied(player: Player, seed: number): Player {
  const made = new Map<string, Move>();
  return (view, _random, state) => {
    const key = JSON.stringify([view, state.discards]);
    const move = made.get(key) ?? player(view, seededRandom(seed * 1024 + view.publicMoves), state);
    made.set(key, move);
    return move;
  };
}

/** The expert and then its rival take each seat in turn, while the other seats keep their players. */
function gainRivalry(options: Options, label: string, expert: Player, rival: Player, field: Player[]): Rivalry {
  return {
    playDeal(seed) {
      const random = seededRandom(seed);
      const deal = dealCards(options, seed % options.seats, random);
      const steady = new Map([expert, rival, ...field].map((player) => [player, steadied(player, seed)]));
      const table = seatsAt(options).map(() => pick(field, random));
      const play = (seat: number, player: Player): State =>
        playOut(
          mighty.start(options, deal),
          table.with(seat, player).map((each) => steady.get(each) ?? each),
          random,
        );
      const seats = playersFrom(mighty.start(options, deal), 0);
      const gains = seats.map((seat) => scoresOf(play(seat, expert))[seat] - scoresOf(play(seat, rival))[seat]);
      return [sum(gains) / seats.length];
    },
    rowsOf: (deals) => [{ label, unit: 'score', ...meanOf(deals.flat()) }],
  };
}

export async function mightyRivalry(options: Options, work: number, field: FieldName): Promise<Rivalry> {
  const expert: Player = (view, random) => expertMove(mightyExpert, view, { seed: random(2 ** 32), work });
  const club = bot('club');
  if (field === 'itself') return conductRivalry(options, expert);
  if (field === 'club') return gainRivalry(options, 'expert gains over club', expert, club, [club]);
  if (field === 'strangers')
    return gainRivalry(options, 'expert gains over club, among strangers', expert, club, STRANGERS);
  const released = await releasedExpert(options, work);
  return gainRivalry(options, 'expert gains over the released one', expert, released, [released]);
}
