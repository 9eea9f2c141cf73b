import type { Move } from '$lib/games/game';
import { JOKER, SEATS, isPointCard, mightyFor, rankOf, suitOf, type Card, type Trump } from '$lib/games/mighty/cards';
import { PASS, REDEAL, argumentOf, cardPlayed, numberOf, suitLed, trumpOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import type { Bots } from '../bot';
import { best } from './best';
import { suggestFriend } from './friend-call';
import { expectedPoints } from './hand-value';

function power(card: Card, trump: Trump): number {
  if (card === mightyFor(trump)) return 40;
  return card === JOKER ? 35 : rankOf(card) + (suitOf(card) === trump ? 16 : 0);
}

function chooseCard(view: View, trump: Trump): Move {
  const trick = view.tricks.at(-1);
  const strongest = (move: Move): number => Math.min(power(cardPlayed(move), trump), 30) % 30;
  if (!trick || trick.plays.length === SEATS) return best(view.legal, strongest);
  const strength = (card: Card): number =>
    power(card, trump) > 15 || suitOf(card) === suitLed(trick.plays[0]) ? power(card, trump) : -1;
  const cards = trick.plays.map(cardPlayed);
  const winners = view.legal.filter((card) => cards.every((other) => strength(card) > strength(other)));
  const attacks = (seat: number | null): boolean => seat === view.declarer || seat === view.friend;
  const fights = attacks(trick.winner) !== attacks(view.seat) && cards.some(isPointCard) && winners.length > 0;
  return best(fights ? winners : view.legal, (card) => -power(card, trump));
}

export const mightyBots: Bots<View> = {
  choose(view) {
    const margin = (move: Move): number => expectedPoints(view.hand, trumpOf(move)) - numberOf(move);
    const trump = trumpOf(view.contract ?? view.bid?.move ?? 0);
    switch (view.phase) {
      case 'throwIn':
        return REDEAL;
      case 'discard':
        return best(view.legal, (move) => -power(argumentOf(move), trump));
      case 'friend':
        return suggestFriend(view);
      case 'tricks':
        return chooseCard(view, trump);
      default:
        return best(view.legal, (move) => (move === PASS ? 0 : margin(move)));
    }
  },
};
