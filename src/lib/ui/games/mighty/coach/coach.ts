import type { Move } from '$lib/games/game';
import { Kind, argumentOf, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
import { trumpSymbol, writeCard } from '$lib/games/mighty/notation';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { signed } from '$lib/ui/app/formats';
import type { Coach, NameOf } from '$lib/ui/coach/coach';
import CardsOut from './CardsOut.svelte';
import { factInWords } from './facts';
import { reasonFor } from './reasons';
import { finishedTricks } from '../board/trick-facts';
import { training } from './training';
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
    case Kind.contract:
      return `${m.contract()} ${bidLabel(move)}`;
    case Kind.friendCard:
      return m.call_button({ friend: cardText(argumentOf(move)) });
    default:
      return friendCallName(move, nameOf);
  }
}

/** The discards of a plan are named together. */
function choiceName(view: View, moves: readonly Move[], nameOf: NameOf): string {
  const isDiscard = (move: Move): boolean => kindOf(move) === Kind.discard;
  const cards = moves.filter(isDiscard).map((move) => cardText(argumentOf(move)));
  const others = moves.filter((move) => !isDiscard(move)).map((move) => moveName(view, move, nameOf));
  return [...(cards.length > 0 ? [m.coach_discard({ card: cards.join(' ') })] : []), ...others].join(' · ');
}

function cardOf(move: Move): string | null {
  const isPlay = [Kind.card, Kind.leadJoker, Kind.callJoker].some((kind) => kind === kindOf(move));
  if (!isPlay && kindOf(move) !== Kind.discard) return null;
  return `[data-card="${writeCard(isPlay ? cardPlayed(move) : argumentOf(move))}"]`;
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
  choiceName,
  reason: reasonFor,
  fact: factInWords,
  cardOf,
  moment,
  CardsOut,
  training,
};
