import type { SetDeal } from '../set-deal';
import { ACE, CLUBS, DECK, DIAMONDS, JOKER, KING, SPADES, SUITS, THREE } from './cards';
import { cardOf, isPointCard, rankOf, suitOf, type Card, type Suit } from './cards';
import { writeDeal } from './deal';

// A day's deals must never change. So this file has its own shuffle and its own count of a hand, and neither may be improved.

const SEATS = 5;
const HAND_SIZE = 10;
/** Of `strengthIn`: a hand that should bid, one that might, and one that should not. */
const STRONG = 12;
const FAIR = 10;
const WEAK = 8;

interface Holding {
  cards: Card[];
  /** The trump that suits it best, and its strength there. */
  trump: Suit;
  strength: number;
}

/** Whether the player's hand, beside the strongest of the others, makes one kind of deal. */
type Role = (own: Holding, rival: Holding) => boolean;

const mightyUnder = (trump: Suit): Card => cardOf(trump === SPADES ? DIAMONDS : SPADES, ACE);
const killerUnder = (trump: Suit): Card => cardOf(trump === CLUBS ? SPADES : CLUBS, THREE);
const lengthIn = (cards: Card[], suit: Suit): number => cards.filter((card) => suitOf(card) === suit).length;
const holdsMighty = ({ cards }: Holding, trump: Suit): boolean => cards.includes(mightyUnder(trump));
const isOutbid = (own: Holding, rival: Holding): boolean => own.strength <= WEAK && rival.strength >= STRONG;

const ROLES: Role[] = [
  // Declarer, with too few trumps for the hand to play itself.
  (own, rival) => own.strength >= STRONG && lengthIn(own.cards, own.trump) <= 6 && rival.strength <= WEAK,
  // A close auction.
  (own, rival) => own.strength >= FAIR && rival.strength >= FAIR && own.strength < STRONG && rival.strength < STRONG,
  // Friend, with the Mighty to time.
  (own, rival) => isOutbid(own, rival) && holdsMighty(own, rival.trump),
  // Defender, with the joker to time.
  (own, rival) =>
    isOutbid(own, rival) &&
    own.cards.includes(JOKER) &&
    !holdsMighty(own, rival.trump) &&
    !holdsMighty(rival, rival.trump),
  // Defender, with trumps to spend and the joker's caller or an ace.
  (own, rival) =>
    isOutbid(own, rival) &&
    !holdsMighty(own, rival.trump) &&
    !own.cards.includes(JOKER) &&
    lengthIn(own.cards, rival.trump) >= 3 &&
    own.cards.some((card) => card === killerUnder(rival.trump) || rankOf(card) === ACE),
];

function strengthIn(cards: Card[], trump: Suit): number {
  const worth = (card: Card): number => {
    if (card === JOKER || card === mightyUnder(trump)) return 2;
    if (suitOf(card) === trump) return rankOf(card) >= KING ? 2.5 : 1.5;
    return rankOf(card) === ACE ? 1 : 0;
  };
  return cards.reduce((sum, card) => sum + worth(card), 0);
}

function holdingOf(cards: Card[]): Holding {
  const strengths = SUITS.map((trump) => strengthIn(cards, trump));
  const strength = Math.max(...strengths);
  return { cards, trump: strengths.indexOf(strength), strength };
}

/** Whole numbers below a bound, from a xorshift of 128 bits that the day's text sets going. */
function diceFor(day: string): (bound: number) => number {
  const words = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 0x6a09e667];
  const roll = (bound: number): number => {
    const oldest = words[0] ^ (words[0] << 11);
    words.shift();
    words.push(words[2] ^ (words[2] >>> 19) ^ oldest ^ (oldest >>> 8));
    return (words[3] >>> 0) % bound;
  };
  for (const letter of day.repeat(4)) {
    words[3] = Math.imul(words[3] ^ letter.charCodeAt(0), 0x01000193);
    roll(1);
  }
  return roll;
}

/** The five deals of a day, `YYYY-MM-DD`: one of each kind, in an order that gives none away. */
export function dailyDeals(day: string): SetDeal[] {
  const roll = diceFor(day);
  const mixed = <Item>(items: readonly Item[]): Item[] => {
    const left = [...items];
    return items.map(() => left.splice(roll(left.length), 1)[0]);
  };
  return mixed(ROLES).map((role) => {
    for (;;) {
      const deck = mixed(DECK);
      const take = (count: number): Card[] => deck.splice(0, count).sort((a, b) => a - b);
      const hands = Array.from({ length: SEATS }, () => take(HAND_SIZE));
      // With three point cards nobody may throw in, and the opener must bid: so every deal is played.
      if (hands.some((hand) => hand.filter(isPointCard).length < 3)) continue;
      const holdings = hands.map(holdingOf);
      const rivalOf = (own: Holding): Holding =>
        holdings
          .filter((other) => other !== own)
          .reduce((best, other) => (other.strength > best.strength ? other : best));
      const seat = holdings.findIndex((own) => role(own, rivalOf(own)));
      if (seat < 0) continue;
      const deal = writeDeal({ dealer: roll(SEATS), hands, kitty: take(deck.length), order: [] });
      return { version: 1, game: 'mighty', rules: 'nts', ...deal, moves: [], seat };
    }
  });
}
