import type { QuickLevel } from '$lib/bots/bot';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import { NOBODY, type Move } from '$lib/games/game';
import { mighty } from '$lib/games/mighty/mighty';
import { MOST_SEATS } from '$lib/games/mighty/options';
import type { State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { pick, type Random } from '../../src/lib/core/random';

/** The state is for the arena's own players, which may watch or cheat. A bot of the app gets the view alone. */
export type Player = (view: View, random: Random, state: State) => Move;

export function bot(level: QuickLevel): Player {
  return (view, random) => mightyBots.choose(view, level, random);
}

export function everySeat(player: Player): Player[] {
  return new Array(MOST_SEATS).fill(player);
}

export const CLUBS: readonly Player[] = everySeat(bot('club'));

/** Bids and exchanges as `club` does, then plays any legal card. */
export const randomCards: Player = (view, random) =>
  view.phase === 'tricks' ? pick(view.legal, random) : mightyBots.choose(view, 'club', random);

/** Plays the hand to its end, in place. */
export function playOut(state: State, players: readonly Player[], random: Random): State {
  for (let seat = state.toMove; seat !== NOBODY; seat = state.toMove) {
    const view = mighty.view(state, seat);
    const move = view.legal.length === 1 ? view.legal[0] : players[seat](view, random, state);
    if (!view.legal.includes(move)) throw new Error(`Seat ${seat} chose the illegal move ${move}.`);
    mighty.apply(state, seat, move);
  }
  return state;
}
