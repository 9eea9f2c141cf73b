import type { Move } from '$lib/games/game';
import { NO_TRUMP, SEATS, type Trump } from '$lib/games/mighty/cards';
import { applyMove } from '$lib/games/mighty/engine';
import { trumpOf } from '$lib/games/mighty/moves';
import { callsJoker, trickRules } from '$lib/games/mighty/phases/tricks';
import { viewOf, type Trick, type View } from '$lib/games/mighty/view';
import { anyStateFor } from '../any-state';

export function trumpInForce(view: View): Trump {
  return view.contract === null ? NO_TRUMP : trumpOf(view.contract);
}

export function finishedTricks(view: View): Trick[] {
  return view.tricks.filter((trick) => trick.plays.length === SEATS);
}

export function isJokerCall(view: View, index: number): boolean {
  const [lead] = view.tricks[index]?.plays ?? [];
  return lead !== undefined && callsJoker(trickRules(view.options, trumpInForce(view)), index, lead);
}

/** The tricks as they will be once the host has taken the viewer's card. */
export function tricksWith(view: View, pending: readonly Move[]): Trick[] {
  if (view.phase !== 'tricks' || !view.legal.includes(pending[0])) return view.tricks;
  const state = anyStateFor(view);
  applyMove(state, pending[0]);
  return viewOf(state, view.seat).tricks;
}
