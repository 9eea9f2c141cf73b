import type { Move } from '../game';
import { JOKER, NO_TRUMP, RED_JOKER, cardOf, isJoker, rankOf, suitOf, type Card, type Trump } from './cards';
import * as moves from './moves';
import { Kind, argumentOf, cardPlayed, kindOf, numberOf, suitLed, trumpOf } from './moves';

const SUIT_LETTERS = 'SDHC';
const SUIT_SYMBOLS = '♠♦♥♣';
const HOLLOW_SYMBOLS = '♤♢♡♧';
const RANK_LETTERS = '23456789TJQKA';

/** Brings what people type (any case, full-width forms, suit symbols, stray spaces) to the clean form. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\uFE0E\uFE0F]/g, '')
    .replace(/[♠♦♥♣♤♢♡♧]/g, (symbol) => SUIT_LETTERS[(SUIT_SYMBOLS + HOLLOW_SYMBOLS).indexOf(symbol) % 4])
    .toUpperCase()
    .replace(/\s+/g, ' ')
    .trim();
}

/** Takes tidied text, with the suit first or last. */
export function parseCard(text: string): Card | null {
  if (text === 'JK' || text === 'JOKER') return JOKER;
  if (text === 'JR') return RED_JOKER;
  const letters = text.replace('10', 'T').replace(/^([2-9TJQKA])([SDHC])$/, '$2$1');
  if (!/^[SDHC][2-9TJQKA]$/.test(letters)) return null;
  return cardOf(SUIT_LETTERS.indexOf(letters[0]), RANK_LETTERS.indexOf(letters[1]));
}

export function writeCard(card: Card): string {
  if (isJoker(card)) return card === JOKER ? 'JK' : 'JR';
  return SUIT_LETTERS[suitOf(card)] + RANK_LETTERS[rankOf(card)];
}

function parseTrump(letter: string): Trump {
  return letter[0] === 'N' ? NO_TRUMP : SUIT_LETTERS.indexOf(letter);
}

export function writeTrump(trump: Trump): string {
  return trump === NO_TRUMP ? 'N' : SUIT_LETTERS[trump];
}

/** As players see it, in any language. */
export function trumpSymbol(trump: Trump): string {
  return trump === NO_TRUMP ? 'NT' : SUIT_SYMBOLS[trump];
}

export function rankLabel(card: Card): string {
  return RANK_LETTERS[rankOf(card)].replace('T', '10');
}

export function cardLabel(card: Card): string {
  return isJoker(card) ? writeCard(card) : SUIT_SYMBOLS[suitOf(card)] + rankLabel(card);
}

function withCard(text: string, make: (card: Card) => Move): Move | null {
  const card = parseCard(text);
  return card === null ? null : make(card);
}

const FORMS: [RegExp, (first: string, second: string) => Move | null][] = [
  [/^TAKE OPEN$/, () => moves.TAKE_OPEN],
  [/^TAKE BLIND$/, () => moves.TAKE_BLIND],
  [/^KEEP$/, () => moves.KEEP],
  [/^REDEAL$/, () => moves.REDEAL],
  [/^PASS$/, () => moves.PASS],
  [/^RUN ([SDHC]|NT?)$/, (trump) => moves.run(parseTrump(trump))],
  [/^BID ([SDHC]|NT?) ?(\d\d?)$/, (trump, number) => moves.bid(parseTrump(trump), Number(number))],
  [/^CONTRACT ([SDHC]|NT?) ?(\d\d?)$/, (trump, number) => moves.contract(parseTrump(trump), Number(number))],
  [/^KILL (\w+)$/, (card) => withCard(card, moves.kill)],
  [/^DISCARD (\w+)$/, (card) => withCard(card, moves.discard)],
  [/^FRIEND FIRST$/, () => moves.FRIEND_FIRST],
  [/^FRIEND LAST$/, () => moves.FRIEND_LAST],
  [/^FRIEND NONE$/, () => moves.FRIEND_NONE],
  [/^FRIEND (?:SEAT )?(\d)$/, (seat) => moves.friendSeat(Number(seat))],
  [/^FRIEND (\w+)$/, (card) => withCard(card, moves.friendCard)],
  [/^(?:JK|JOKER) ([SDHC])$/, (suit) => moves.leadJoker(parseTrump(suit))],
  [/^JR ([SDHC])$/, (suit) => moves.leadJoker(parseTrump(suit), RED_JOKER)],
  [/^(\w+) CALL$/, (card) => withCard(card, moves.callJoker)],
  [/^(\w+)$/, parseCard],
];

export function parseMove(text: string): Move | null {
  const clean = tidy(text);
  for (const [pattern, make] of FORMS) {
    const match = pattern.exec(clean);
    if (match) return make(match[1], match[2]);
  }
  return null;
}

export function writeMove(move: Move): string {
  const argument = argumentOf(move);
  switch (kindOf(move)) {
    case Kind.card:
      return writeCard(argument);
    case Kind.leadJoker:
      return `${writeCard(cardPlayed(move))} ${writeTrump(suitLed(move))}`;
    case Kind.callJoker:
      return `${writeCard(argument)} call`;
    case Kind.takeOpen:
      return 'take open';
    case Kind.takeBlind:
      return 'take blind';
    case Kind.kill:
      return `kill ${writeCard(argument)}`;
    case Kind.keep:
      return 'keep';
    case Kind.redeal:
      return 'redeal';
    case Kind.run:
      return `run ${writeTrump(trumpOf(move))}`;
    case Kind.pass:
      return 'pass';
    case Kind.bid:
      return `bid ${writeTrump(trumpOf(move))} ${numberOf(move)}`;
    case Kind.discard:
      return `discard ${writeCard(argument)}`;
    case Kind.contract:
      return `contract ${writeTrump(trumpOf(move))} ${numberOf(move)}`;
    case Kind.friendCard:
      return `friend ${writeCard(argument)}`;
    case Kind.friendSeat:
      return `friend seat ${argument}`;
    case Kind.friendFirst:
      return 'friend first';
    case Kind.friendLast:
      return 'friend last';
    default:
      return 'friend none';
  }
}
