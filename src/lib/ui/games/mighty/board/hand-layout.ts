import {
  CLUBS,
  DIAMONDS,
  HEARTS,
  JOKER_SUIT,
  SPADES,
  rankOf,
  suitOf,
  type Card,
  type Suit,
  type Trump,
} from '$lib/games/mighty/cards';
import type { Settings } from '$lib/storage/profiles';

const MOST_IN_A_ROW = 7;
const CARD_HEIGHT = 1.42;
/** The least of a card's width that must stay uncovered for a finger. */
const TARGET = 44;
/** A tab on the front row must not hide the suits of the row behind. */
const TAB_HEIGHT = 12;

/** By trump. Colours alternate. */
const SIDE_SUITS: Record<Trump, Suit[]> = {
  [SPADES]: [DIAMONDS, CLUBS, HEARTS],
  [DIAMONDS]: [SPADES, HEARTS, CLUBS],
  [HEARTS]: [SPADES, DIAMONDS, CLUBS],
  [CLUBS]: [DIAMONDS, SPADES, HEARTS],
};
const PLAIN_ORDER: Suit[] = [SPADES, DIAMONDS, CLUBS, HEARTS];

export type Sorting = Pick<Settings, 'trumpsAt' | 'highCardsAt'>;
const USUAL_SORTING: Sorting = { trumpsAt: 'right', highCardsAt: 'left' };

/** The jokers lie next to the highest trumps. */
export function sortHand(cards: readonly Card[], trump: Trump | null, sorting = USUAL_SORTING): Card[] {
  const falling = sorting.highCardsAt === 'left' ? 1 : -1;
  const sides = (trump !== null && SIDE_SUITS[trump]) || PLAIN_ORDER;
  const strong = [JOKER_SUIT, ...(sides === PLAIN_ORDER || trump === null ? [] : [trump])];
  if (falling < 0) strong.reverse();
  const isFirst = sides === PLAIN_ORDER ? falling > 0 : sorting.trumpsAt === 'left';
  const order = isFirst ? [...strong, ...sides] : [...sides, ...strong];
  return [...cards].sort(
    (a, b) => order.indexOf(suitOf(a)) - order.indexOf(suitOf(b)) || falling * (rankOf(b) - rankOf(a)),
  );
}

/** Two rows of seven at most, split between suits as near the middle as can be. */
function splitRows(cards: readonly Card[]): Card[][] {
  const middle = cards.length / 2;
  const [split = Math.floor(middle)] = cards
    .map((_, index) => index)
    .filter(
      (at) => at <= MOST_IN_A_ROW && cards.length - at <= MOST_IN_A_ROW && suitOf(cards[at]) !== suitOf(cards[at - 1]),
    )
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return [cards.slice(0, split), cards.slice(split)];
}

export interface Spot {
  card: Card;
  x: number;
  y: number;
  degrees: number;
}

/** Where each card lies in a hand this wide, in pixels. A phone on its side has no height for two rows. */
export function layOutHand(
  cards: readonly Card[],
  width: number,
  mostCardWidth: number,
  mustFitOneRow: boolean,
): { spots: Spot[]; cardWidth: number; height: number } {
  const span = Math.max(width - 20, Math.min(width - 4, (MOST_IN_A_ROW + 0.2) * TARGET));
  const fitsOneRow =
    mustFitOneRow || cards.length <= MOST_IN_A_ROW || mostCardWidth + (cards.length - 1) * TARGET <= span;
  const rows = fitsOneRow ? [cards] : splitRows(cards);
  const steps = Math.max(...rows.map((row) => row.length), 2) - 1;
  const cardWidth = Math.max(TARGET, Math.min(mostCardWidth, span - steps * TARGET));
  const step = Math.min(cardWidth * 0.86, (span - cardWidth) / steps);
  const rowGap = cardWidth * 0.8 + TAB_HEIGHT;
  // A fan needs room at its ends.
  const spread = Math.min(1, (span - cardWidth - steps * step) / 24) * Math.min(1.4, 8 / steps);
  const spots = rows.flatMap((row, rowIndex) =>
    row.map((card, index): Spot => {
      const fromMiddle = index - (row.length - 1) / 2;
      return {
        card,
        x: (width - cardWidth) / 2 + fromMiddle * step,
        y: rowIndex * rowGap + (fromMiddle * spread) ** 2 * 0.45,
        degrees: fromMiddle * spread,
      };
    }),
  );
  return { spots, cardWidth, height: (rows.length - 1) * rowGap + cardWidth * CARD_HEIGHT };
}
