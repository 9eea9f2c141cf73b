import type { Move } from '$lib/games/game';
import {
  NO_TRUMP,
  SUITS,
  isJoker,
  isPointCard,
  mightyFor,
  suitOf,
  type Card,
  type Trump,
} from '$lib/games/mighty/cards';
import { knowledgeOf } from '$lib/games/mighty/knowledge';
import { layoutOf } from '$lib/games/mighty/layout';
import { Kind, argumentOf, cardPlayed, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { trumpSymbol } from '$lib/games/mighty/notation';
import { copyState, type State } from '$lib/games/mighty/state';
import { isLeading, playCard, strengthOf } from '$lib/games/mighty/phases/tricks';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { listed } from '$lib/ui/app/formats';
import { anyStateFor } from '../any-state';
import { isAttacker, roleOf } from '../board/sides';
import { trumpInForce } from '../board/trick-facts';
import { cardText } from '../words';

const inSuit = (cards: readonly Card[], suit: Trump): number => cards.filter((card) => suitOf(card) === suit).length;

const topCards = (view: View, trump: Trump): Card[] => [mightyFor(trump), ...layoutOf(view.options).jokers];
/** At two seats only tricks count. */
const scores = (view: View, card: Card): boolean => isPointCard(card) && !layoutOf(view.options).drafts;

function holdings(view: View, trump: Trump): string | null {
  const tops = topCards(view, trump)
    .filter((card) => view.hand.includes(card))
    .map((card) => (isJoker(card) ? cardText(card) : m.mighty_card()));
  if (trump === NO_TRUMP) return null;
  const facts = { count: inSuit(view.hand, trump), suit: trumpSymbol(trump), tops: listed(tops) };
  return tops.length > 0 ? m.why_trumps_and_tops(facts) : m.why_trumps(facts);
}

function whyPass(view: View): string | null {
  const count = Math.max(...SUITS.map((suit) => inSuit(view.hand, suit)));
  return count <= Math.ceil(view.hand.length / 3) ? m.why_short_suits({ count }) : null;
}

function whyDiscard(view: View, card: Card): string | null {
  if (scores(view, card) && view.options.discardsCountFor === 'declarer') return m.why_banks();
  if (isJoker(card)) return null;
  const count = inSuit(view.hand, suitOf(card)) - 1;
  return count > 2 ? null : (count === 0 ? m.why_void : m.why_shortens)({ suit: trumpSymbol(suitOf(card)), count });
}

function whyFriend(view: View, card: Card): string | null {
  const trump = trumpInForce(view);
  const missing = topCards(view, trump).filter((top) => !view.hand.includes(top) && !view.discards.includes(top));
  // Which of two jokers is the stronger depends on the trick.
  const isClear = card === missing[0] && (!isJoker(card) || missing.length === 1);
  return isClear ? m.why_strongest_missing({ card: cardText(card) }) : null;
}

function whyTake({ offered, hand }: View): string | null {
  if (offered === null || isJoker(offered)) return null;
  return m.why_held_in_suit({ count: inSuit(hand, suitOf(offered)), suit: trumpSymbol(suitOf(offered)) });
}

function whyKill(view: View, card: Card): string {
  return view.hand.includes(card) ? m.why_sure_miss() : m.why_into_pool();
}

function isKnownPartner(view: View, seat: number): boolean {
  const [own, other] = [roleOf(view, view.seat ?? seat), roleOf(view, seat)];
  return own !== 'unknown' && other !== 'unknown' && isAttacker(own) === isAttacker(other);
}

/** Only public parts of the sampled state are read: the trick so far, and the viewer's own cards. */
function whyCard(view: View, move: Move): string | null {
  const before = anyStateFor(view);
  const after = (tried: Move): State => {
    const state = copyState(before);
    playCard(state, tried);
    return state;
  };
  const now = after(move);
  const card = cardPlayed(move);
  const unseen = [...knowledgeOf(view).places.keys()];
  const quietCard = isPointCard(card) || before.layout.drafts ? null : m.why_no_point();
  if (now.winner !== view.seat) {
    if (isKnownPartner(view, now.winner)) return isPointCard(card) ? m.why_partner_point() : m.why_partner_winning();
    if (view.legal.every((other) => after(other).winner !== view.seat))
      return quietCard === null ? m.why_cannot_win() : m.why_cannot_win_no_point();
    return quietCard;
  }
  if (isLeading(now)) return now.layout.drafts ? m.why_wins_trick() : m.why_wins({ count: now.trickPoints });
  if (unseen.every((other) => strengthOf(now, other) < now.winningStrength)) return m.why_unbeatable();
  if (!isLeading(before)) return m.why_takes_lead();
  if (unseen.includes(now.calledJoker)) return m.why_calls_joker();
  if (now.ledSuit === now.trump && inSuit(unseen, now.trump) > 0)
    return m.why_draws_trumps({ count: inSuit(unseen, now.trump) });
  if (!isJoker(card) && !unseen.some((other) => suitOf(other) === suitOf(card) && other > card))
    return m.why_top_of_suit({ suit: trumpSymbol(suitOf(card)) });
  return quietCard;
}

export function reasonFor(view: View, move: Move): string | null {
  if (view.phase === 'tricks') return whyCard(view, move);
  switch (kindOf(move)) {
    case Kind.bid:
    case Kind.run:
    case Kind.contract:
      return holdings(view, trumpOf(move));
    case Kind.takeOpen:
    case Kind.takeBlind:
      return whyTake(view);
    case Kind.kill:
      return whyKill(view, argumentOf(move));
    case Kind.pass:
      return whyPass(view);
    case Kind.discard:
      return whyDiscard(view, argumentOf(move));
    case Kind.friendCard:
      return whyFriend(view, argumentOf(move));
    default:
      return null;
  }
}
