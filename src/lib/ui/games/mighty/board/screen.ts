import type { Move, Seat } from '$lib/games/game';
import type { Card } from '$lib/games/mighty/cards';
import type { Event } from '$lib/games/mighty/events';
import type { MightyTypes } from '$lib/games/mighty/mighty';
import { Kind, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
import { scoresOf } from '$lib/games/mighty/scoring';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import type { Cue } from '$lib/ui/app/feedback';
import type { Beat } from '$lib/ui/table/beat';
import type { GameScreen } from '$lib/ui/table/game-screen';
import { seatName } from '$lib/ui/table/live-table.svelte';
import { anyStateFor } from '../any-state';
import Board from './Board.svelte';
import { bidName, cardName, friendCallName, trumpName } from '../words';

// These follow the motion tokens in kit/base.css.
const PLAY_MS = 220;
const DEAL_MS = 600;
const TRICK_MS = PLAY_MS + 700 + 320;

type NameOf = (seat: Seat) => string;

function moveInWords(move: Move, nameOf: NameOf): string {
  switch (kindOf(move)) {
    case Kind.card:
      return cardName(cardPlayed(move));
    case Kind.leadJoker:
      return `${m.card_joker()}, ${trumpName(suitLed(move))}`;
    case Kind.callJoker:
      return `${cardName(cardPlayed(move))}, ${m.joker_call()}`;
    case Kind.keep:
      return m.keep_hand();
    case Kind.redeal:
      return m.redeal();
    case Kind.pass:
      return m.pass();
    case Kind.run:
    case Kind.bid:
      return bidName(move);
    case Kind.contract:
      return `${m.contract()} ${bidName(move)}`;
    default:
      return `${m.friend()} ${friendCallName(move, nameOf)}`;
  }
}

function cardsInWords(title: string, cards: readonly Card[] = []): string[] {
  return cards.length > 0 ? [`${title}: ${cards.map(cardName).join(', ')}.`] : [];
}

function beatOf(event: Event, nameOf: NameOf): { hold: number; cue?: Cue; words?: string } {
  switch (event.type) {
    case 'move':
      return {
        hold: kindOf(event.move) === Kind.contract ? 0 : PLAY_MS,
        cue: kindOf(event.move) <= Kind.callJoker ? 'card' : 'tick',
        words: `${nameOf(event.seat)}: ${moveInWords(event.move, nameOf)}.`,
      };
    case 'killed':
    case 'discard':
      return { hold: 0 };
    case 'auctionWon':
      return { hold: DEAL_MS, cue: 'deal', words: `${m.declarer()}: ${nameOf(event.seat)}.` };
    case 'friendRevealed':
      return {
        hold: DEAL_MS,
        cue: 'reveal',
        words: `${m.friend()}: ${event.friend === null ? m.solo() : nameOf(event.friend)}.`,
      };
    case 'trickWon':
      return {
        hold: TRICK_MS,
        cue: 'gather',
        words: `${m.trick_won()}: ${nameOf(event.seat)}, ${m.points({ count: event.points ?? 0 })}.`,
      };
    case 'thrownIn':
      return { hold: TRICK_MS, words: m.prompt_thrown_in() };
  }
}

function beat(snapshot: TableSnapshot<MightyTypes>, isNewDeal: boolean): Beat {
  const { view, events } = snapshot;
  if (isNewDeal) return { hold: DEAL_MS, cues: ['deal'], words: cardsInWords(m.your_hand(), view?.hand) };
  const beats = events.map((event) => beatOf(event, (seat) => seatName(snapshot, seat)));
  const cues = beats.flatMap(({ cue }) => cue ?? []);
  if (view?.phase === 'over' && view.seat !== null && events.length > 0) {
    cues.push(scoresOf(anyStateFor(view))[view.seat] > 0 ? 'win' : 'lose');
  }
  const takesKitty = events.some(({ type }) => type === 'auctionWon');
  return {
    hold: Math.max(0, ...beats.map(({ hold }) => hold)),
    cues,
    words: [...beats.flatMap(({ words }) => words ?? []), ...(takesKitty ? cardsInWords(m.kitty(), view?.kitty) : [])],
  };
}

export const screen: GameScreen<MightyTypes> = {
  Board,
  beat,
};
