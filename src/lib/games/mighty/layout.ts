import { CLUBS, DECK, DIAMONDS, EVERY_CARD, FIVE, HEARTS, NO_CARD, SEVEN, SPADES, THREE } from './cards';
import { cardOf, isJoker, rankOf, type Card, type Trump } from './cards';
import type { Options } from './options';

/** The shape of a table, which follows from its options. */
export interface Layout {
  seats: number;
  /** How many play the tricks. The other seats die, or sit out. */
  players: number;
  /** How many seats the declarer must kill, and how many get no cards. */
  kills: number;
  sitters: number;
  /** Two seats draft their hands, and play for tricks. */
  drafts: boolean;
  hasFriend: boolean;
  /** In rising order. */
  deck: readonly Card[];
  jokers: readonly Card[];
  /** The size of a hand and of the kitty in the auction. */
  dealtHand: number;
  dealtKitty: number;
  /** The size of the kitty that the declarer takes, and so the number of discards. */
  kitty: number;
  /** Also the size of a hand when play begins. */
  tricks: number;
  /** What there is to win: 20 points, or 13 tricks. */
  points: number;
  topBid: number;
}

const SPARE_KILLER_SUITS = { S3: SPADES, H3: HEARTS, C3: CLUBS };

function deckOf({ seats, jokers, spareKiller }: Options): readonly Card[] {
  if (seats === 3) return DECK.filter((card) => isJoker(card) || rankOf(card) >= SEVEN);
  if (seats !== 4) return jokers === 2 ? EVERY_CARD : DECK;
  const killers = [cardOf(CLUBS, THREE), cardOf(spareKiller === 'H3' ? HEARTS : SPADES, THREE)];
  return DECK.filter((card) => isJoker(card) || rankOf(card) >= FIVE || killers.includes(card));
}

function derive(options: Options): Layout {
  const { seats } = options;
  const deck = deckOf(options);
  const drafts = seats === 2;
  const players = Math.min(seats, 5);
  const sitters = options.extraSeats === 'sitOut' ? seats - players : 0;
  const kills = seats - players - sitters;
  const tricks = drafts ? 13 : 10;
  const kitty = drafts ? 1 : deck.length - players * tricks;
  const dealtHand = kills === 0 ? tricks : Math.floor(deck.length / seats);
  return {
    seats,
    players,
    kills,
    sitters,
    drafts,
    hasFriend: seats >= 4,
    deck,
    jokers: deck.filter(isJoker),
    dealtHand,
    dealtKitty: kills === 0 ? kitty : deck.length - seats * dealtHand,
    kitty,
    tricks,
    points: drafts ? tricks : 20,
    topBid: drafts ? tricks : options.topBid,
  };
}

const layouts = new WeakMap<Options, Layout>();

export function layoutOf(options: Options): Layout {
  let layout = layouts.get(options);
  if (!layout) layouts.set(options, (layout = derive(options)));
  return layout;
}

/** The card that calls the joker, or the black one of two. */
export function killerOf(options: Options, trump: Trump): Card {
  return cardOf(trump === CLUBS ? SPARE_KILLER_SUITS[options.spareKiller] : CLUBS, options.seats === 3 ? SEVEN : THREE);
}

/** The card that calls the red joker. NO_CARD where there is none. */
export function redKillerOf(options: Options, trump: Trump): Card {
  return options.jokers === 2 ? cardOf(trump === HEARTS ? DIAMONDS : HEARTS, THREE) : NO_CARD;
}
