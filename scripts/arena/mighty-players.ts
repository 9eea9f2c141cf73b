import type { QuickLevel } from '$lib/bots/bot';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import { NOBODY, type Move } from '$lib/games/game';
import { SEATS } from '$lib/games/mighty/cards';
import { mighty } from '$lib/games/mighty/mighty';
import type { State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { pick, type Random } from '../../src/lib/core/random';

export type Player = (view: View, random: Random) => Move;

export function bot(level: QuickLevel): Player {
  return (view, random) => mightyBots.choose(view, level, random);
}

export const CLUBS: readonly Player[] = new Array(SEATS).fill(bot('club'));

/** Bids and exchanges as `club` does, then plays any legal card. */
export const randomCards: Player = (view, random) =>
  view.phase === 'tricks' ? pick(view.legal, random) : mightyBots.choose(view, 'club', random);

/** Plays the hand to its end, in place. Each player is shown only its own view. */
export function playOut(state: State, players: readonly Player[], random: Random): State {
  for (let seat = state.toMove; seat !== NOBODY; seat = state.toMove) {
    const view = mighty.view(state, seat);
    const move = players[seat](view, random);
    if (!view.legal.includes(move)) throw new Error(`Seat ${seat} chose the illegal move ${move}.`);
    mighty.apply(state, seat, move);
  }
  return state;
}
