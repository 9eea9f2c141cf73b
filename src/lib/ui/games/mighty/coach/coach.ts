import type { Move } from '$lib/games/game';
import { SEATS } from '$lib/games/mighty/cards';
import { Kind, argumentOf, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
import { trumpSymbol } from '$lib/games/mighty/notation';
import { seatOfPlay, type View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { signed } from '$lib/ui/app/formats';
import type { Coach, NameOf } from '$lib/ui/coach/coach';
import CardsOut from './CardsOut.svelte';
import { sortHand } from '../board/hand-layout';
import { reasonFor } from './reasons';
import { finishedTricks, trumpInForce } from '../board/trick-facts';
import { bidLabel, cardText, friendCallName } from '../words';

function moveName(_view: View, move: Move, nameOf: NameOf): string {
  switch (kindOf(move)) {
    case Kind.card:
      return cardText(move);
    case Kind.leadJoker:
      return `${m.card_joker()} ${trumpSymbol(suitLed(move))}`;
    case Kind.callJoker:
      return `${cardText(cardPlayed(move))} · ${m.joker_call()}`;
    case Kind.keep:
      return m.keep_hand();
    case Kind.redeal:
      return m.redeal();
    case Kind.pass:
      return m.pass();
    case Kind.run:
      return m.run_button({ bid: bidLabel(move) });
    case Kind.bid:
      return m.bid_button({ bid: bidLabel(move) });
    case Kind.discard:
      return m.coach_discard({ card: cardText(argumentOf(move)) });
    case Kind.contract:
      return `${m.contract()} ${bidLabel(move)}`;
    case Kind.friendCard:
      return m.call_button({ friend: cardText(argumentOf(move)) });
    default:
      return friendCallName(move, nameOf);
  }
}

function situation(view: View, nameOf: NameOf): string[] {
  const trick = view.tricks.at(-1);
  const plays =
    trick && trick.plays.length < SEATS
      ? trick.plays.map((move, place) => `${nameOf(seatOfPlay(view, trick, place))} ${moveName(view, move, nameOf)}`)
      : [];
  return [
    ...(view.bid
      ? [
          `${nameOf(view.bid.seat)}: ${bidLabel(view.contract ?? view.bid.move)}${typeof view.friend === 'number' ? ` · ${m.friend()}: ${nameOf(view.friend)}` : ''}`,
        ]
      : []),
    ...(plays.length > 0 ? [`${m.trick()}: ${plays.join(', ')}`] : []),
    `${m.your_hand()}: ${sortHand(view.hand, trumpInForce(view)).map(cardText).join(' ')}`,
  ];
}

const inTenths = (points: number): number => Math.round(points * 10) / 10;

export const coach: Coach<View> = {
  grain: 0.3,
  scale: m.coach_scale_points,
  score: (points) => signed(inTenths(points)),
  cost: (points) => String(inTenths(points)),
  moveName,
  reason: reasonFor,
  moment: (view) =>
    view.phase === 'tricks'
      ? m.coach_trick({ number: finishedTricks(view).length + 1 })
      : view.declarer === null
        ? m.auction()
        : m.coach_exchange(),
  situation,
  CardsOut,
};
