import { bestTrump } from '$lib/bots/mighty/hand-value';
import type { Move } from '$lib/games/game';
import { DIAMONDS, RED_JOKER, SPADES, isJoker, type Card, type Trump } from '$lib/games/mighty/cards';
import { layoutOf } from '$lib/games/mighty/layout';
import { mighty, type MightyTypes } from '$lib/games/mighty/mighty';
import { cardPlayed, leadJoker, trumpOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import type { Problem } from '$lib/core/problem';
import { cue } from '$lib/ui/app/feedback';
import { profile } from '$lib/ui/app/profile.svelte';
import type { LiveTable } from '$lib/ui/table/live-table.svelte';
import { anyStateFor } from '../any-state';
import { openTrick } from './trick-facts';

/** What the player has picked up but not yet played. One lasts for one phase of one deal. */
export class Controls {
  lifted: Card | null = $state(null);
  /** The trump picked for a bid or the contract, which the hand's marks follow. */
  pickedTrump: Trump | null = $state(null);
  /** The friend call, or the card named to kill. */
  call: Move | null = $state(null);
  /** Why the card just tapped may not be played. */
  refusal: Problem | null = $state.raw(null);
  /** The ways to play a card that has more than one: the joker's suits, or the killer's call. */
  ways: Move[] = $state.raw([]);
  #picked: Card[] = $state.raw([]);
  readonly #live: LiveTable<MightyTypes>;

  constructor(live: LiveTable<MightyTypes>) {
    this.#live = live;
  }

  /** The latest picks, as many as are still to be discarded: a hint or Autoplay may have discarded meanwhile. */
  discardsIn(view: View): Card[] {
    const due = layoutOf(view.options).kitty - view.discardCount;
    return due > 0 ? this.#picked.filter((card) => view.hand.includes(card)).slice(-due) : [];
  }

  /** The trump that is in force, or else the one that the player has in mind. */
  trumpIn(view: View): Trump {
    if (view.contract !== null) return trumpOf(view.contract);
    if (this.pickedTrump !== null) return this.pickedTrump;
    return view.bid && (view.declarer !== null || view.bid.seat === view.seat)
      ? trumpOf(view.bid.move)
      : bestTrump(view.hand, view.options);
  }

  tap(view: View, card: Card): void {
    if (view.phase === 'discard' && this.#live.myTurn) return this.#toggleDiscard(view, card);
    if (view.phase !== 'tricks' || this.#live.isReplay) return;
    if (this.#live.myTurn && (this.lifted === card || profile.settings.oneTapPlay)) return this.play(view, card);
    const wasLifted = this.lifted === card;
    this.cancel();
    if (this.#live.myTurn && waysToPlay(view, card).length === 0) this.#refuse(view, card);
    else if (!wasLifted) this.lifted = card;
  }

  /** Plays the card, asks how, or says why not. */
  play(view: View, card: Card): void {
    this.cancel();
    const ways = waysToPlay(view, card);
    if (ways.length === 0) return this.#refuse(view, card);
    // The card stays up until it leaves the hand.
    this.lifted = card;
    if (ways.length === 1) this.playWay(ways[0]);
    else this.ways = ways;
  }

  playWay(move: Move): void {
    this.ways = [];
    if (!this.#live.play(move)) this.cancel();
  }

  cancel(): void {
    this.lifted = null;
    this.refusal = null;
    this.ways = [];
  }

  #toggleDiscard(view: View, card: Card): void {
    const picks = this.discardsIn(view);
    const others = picks.filter((other) => other !== card);
    // One pick too many takes the place of the first.
    this.#picked = others.length < picks.length ? others : [...others, card];
    cue('tick');
  }

  #refuse(view: View, card: Card): void {
    if (view.seat === null) return;
    const isJokerLead = isJoker(card) && !openTrick(view);
    const move = isJokerLead ? leadJoker(card === RED_JOKER ? DIAMONDS : SPADES, card) : card;
    this.refusal = mighty.whyIllegal(anyStateFor(view), view.seat, move);
    cue('refuse');
  }
}

export function waysToPlay(view: View, card: Card): Move[] {
  return view.phase === 'tricks' ? view.legal.filter((move) => cardPlayed(move) === card) : [];
}
