import type { Move } from '$lib/games/game';
import { Kind, argumentOf, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
import { trumpSymbol } from '$lib/games/mighty/notation';
import { isFinished, seatOfPlay, type View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { signed } from '$lib/ui/app/formats';
import type { Coach, NameOf } from '$lib/ui/coach/coach';
import CardsOut from './CardsOut.svelte';
import { sortHand } from '../board/hand-layout';
import { reasonFor } from './reasons';
import { finishedTricks, trumpInForce } from '../board/trick-facts';
import { bidLabel, cardText, friendCallName } from '../words';

function moveName(view: View, move: Move, nameOf: NameOf): string {
  switch (kindOf(move)) {
    case Kind.card:
      return cardText(move);
    case Kind.leadJoker:
      return `${cardText(cardPlayed(move))} ${trumpSymbol(suitLed(move))}`;
    case Kind.callJoker:
      return `${cardText(cardPlayed(move))} · ${m.joker_call()}`;
    case Kind.takeOpen:
      return view.offered === null ? m.coach_take_open() : m.coach_take({ card: cardText(view.offered) });
    case Kind.takeBlind:
      return m.coach_take_blind();
    case Kind.kill:
      return m.coach_kill({ card: cardText(argumentOf(move)) });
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
  const holder = nameOf(view.seat ?? 0);
  const trick = view.tricks.at(-1);
  const plays =
    trick && !isFinished(view, trick)
      ? trick.plays.map((move, place) => `${nameOf(seatOfPlay(view, trick, place))} ${moveName(view, move, nameOf)}`)
      : [];
  return [
    ...(view.bid
      ? [
          `${nameOf(view.bid.seat)}: ${bidLabel(view.contract ?? view.bid.move)}${typeof view.friend === 'number' ? ` · ${m.friend()}: ${nameOf(view.friend)}` : ''}`,
        ]
      : []),
    ...(plays.length > 0 ? [`${m.trick()}: ${plays.join(', ')}`] : []),
    `${holder === m.you() ? m.your_hand() : m.hand_of_name({ name: holder })}: ${sortHand(view.hand, trumpInForce(view)).map(cardText).join(' ')}`,
  ];
}

function moment(view: View): string {
  if (view.phase === 'tricks') return m.coach_trick({ number: finishedTricks(view).length + 1 });
  if (view.phase === 'draft') return m.coach_draft({ number: view.hand.length + 1 });
  if (view.phase === 'kill') return m.coach_killing();
  return view.declarer === null ? m.auction() : m.coach_exchange();
}

const inTenths = (points: number): number => Math.round(points * 10) / 10;

export const coach: Coach<View> = {
  grain: 0.3,
  scale: m.coach_scale_points,
  score: (points) => signed(inTenths(points)),
  cost: (points) => String(inTenths(points)),
  moveName,
  reason: reasonFor,
  moment,
  situation,
  CardsOut,
};
