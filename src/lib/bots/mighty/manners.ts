import type { Move } from '$lib/games/game';
import { isJoker, suitOf, type Card } from '$lib/games/mighty/cards';
import { FACE_DOWN } from '$lib/games/mighty/knowledge';
import { Kind, cardPlayed, kindOf, suitLed } from '$lib/games/mighty/moves';
import { jokerCalledBy } from '$lib/games/mighty/phases/tricks';
import { bitsOf, isPoint, rankingFor, topStrength, worthOfTrick, type Position } from './position';
import { heldBy, type Reading } from './reading';
import { isAmong, surePartners } from './sides';
import { trickOdds } from './trick-odds';

/** Says whether a move keeps the manner. */
type Manner = (move: Move) => boolean;

/** A joker that is this likely to be a partner's is left alone. */
const PARTNERS_JOKER = 0.3;
/** A partner's card that is this likely to hold is not topped with the Mighty or the joker. */
const LIKELY_TO_HOLD = 0.6;
/** The least chance of the trick on which a point is risked: by a card that takes the lead, and by one that does not. */
const WORTH_A_TRY = 0.05;
const WORTH_A_GIFT = 0.4;

/** Whether no other hand can hold a higher card of its suit, the Mighty aside. */
function isTop({ knowledge, mighty }: Position, card: Card): boolean {
  return ![...knowledge.places.keys()].some(
    (other) => suitOf(other) === suitOf(card) && other > card && other !== mighty,
  );
}

/** Whether a partner is winning, and no opponent who is still to play can hold a card that beats it. */
function isPartnersTrick(position: Position, partners: number): boolean {
  const { plays, winner, later, knowledge, called, role } = position;
  if (!isAmong(partners, winner)) return false;
  const strength = rankingFor(position, plays[0]);
  const top = topStrength(plays, strength);
  const opponents = bitsOf(later) & ~partners;
  return [...knowledge.places].every(
    ([card, places]) => strength(card) <= top || (places & opponents) === 0 || (card === called && role === 'declarer'),
  );
}

function mayBePartnersJoker(reading: Reading, joker: Card): boolean {
  const places = reading.position.knowledge.places.get(joker);
  if (places === undefined) return false;
  const isSure = (places & ~surePartners(reading.ways) & ~(1 << FACE_DOWN)) === 0;
  return isSure || heldBy('partner', reading, joker) >= PARTNERS_JOKER;
}

/** A point card that is unlikely to win a trick of its own. */
function isSparePoint(position: Position, card: Card): boolean {
  const { plays, trump, mighty, role } = position;
  if (!isPoint(position, card) || card === mighty) return false;
  const follows = suitOf(card) === suitLed(plays[0]);
  if (suitOf(card) === trump) return follows && role !== 'declarer' && !isTop(position, card);
  return follows || role === 'defender' || !isTop(position, card);
}

function mannersInLeading(reading: Reading): Manner[] {
  const { position } = reading;
  const { view, options, trick, trump, mighty, knowledge } = position;
  const isJokerWeak = trick === 0 && options.jokerOnFirstAndLast === 'powerless';
  const hidesHigher = (card: Card): boolean =>
    (suitOf(card) === trump || (isPoint(position, card) && isTop(position, card))) &&
    view.hand.some((held) => suitOf(held) === suitOf(card) && held > card && held !== mighty && isTop(position, held));
  return [
    (move) => !mayBePartnersJoker(reading, jokerCalledBy(position, trick, move)),
    (move) => kindOf(move) !== Kind.callJoker || knowledge.places.has(jokerCalledBy(position, trick, move)),
    (move) => !isJokerWeak || !isJoker(cardPlayed(move)),
    (move) => move !== mighty,
    // Leading the best trump, or the highest of several winners, tells a partner that the trick is safe.
    (move) => !hidesHigher(move),
  ];
}

function mannersInFollowing({ position, where, ways, partners }: Reading): Manner[] {
  const { view, options, plays, winner, trick, lastTrick, trump, mighty } = position;
  // The choice is then between the joker and the Mighty, and the Mighty is not wasted if it saves the joker.
  if (view.hand.includes(jokerCalledBy(position, trick, plays[0]))) return [];

  const strength = rankingFor(position, plays[0]);
  const takes = (card: Card): boolean => strength(card) > topStrength(plays, strength);
  const chance = (card: Card): number => trickOdds(position, where, ways, card).ours;
  const jokerKeeps = trick < lastTrick - 1 || options.jokerOnFirstAndLast === 'powerful';
  const isMaster = (card: Card): boolean => card === mighty || (isJoker(card) && jokerKeeps);
  const isRuff = (card: Card): boolean => suitOf(card) === trump && suitLed(plays[0]) !== trump;
  const points = worthOfTrick(position, plays);
  const plain = view.legal.filter((card) => card !== mighty && !isJoker(card));

  const manners: Manner[] = [
    (card) => !isJoker(card) || takes(card) || !jokerKeeps,
    (card) => card !== mighty || (points > 0 && takes(card)),
  ];
  if (!jokerKeeps && view.hand.some((card) => isJoker(card) && takes(card))) {
    // On the last trick it would be worth nothing.
    manners.unshift((card) => isJoker(card) || isAmong(surePartners(ways), winner));
  }
  if (isPartnersTrick(position, surePartners(ways))) {
    manners.push(
      (card) => !isMaster(card),
      (card) => isSparePoint(position, card),
      (card) => !isRuff(card),
    );
  } else if (partners[winner] > 0.5 && plain.some((card) => chance(card) >= LIKELY_TO_HOLD)) {
    manners.push((card) => !isMaster(card));
  }
  // The declarer may give up a single point to be rid of a loser.
  const isWorthTaking = points > (position.role === 'declarer' ? 1 : 0);
  if (position.later.length === 0 && partners[winner] < 0.25 && isWorthTaking && plain.some(takes)) manners.push(takes);
  if (plain.some((card) => !isPoint(position, card) && !isRuff(card))) {
    manners.push(
      (card) => !isRuff(card) || takes(card),
      (card) => !isPoint(position, card) || chance(card) >= (takes(card) ? WORTH_A_TRY : WORTH_A_GIFT),
    );
  }
  return manners;
}

/** The legal moves, less those that a partner would wince at. A manner gives way only when no move keeps it. */
export function mannerlyMoves(reading: Reading): Move[] {
  const { plays, view } = reading.position;
  const manners = plays.length === 0 ? mannersInLeading(reading) : mannersInFollowing(reading);
  return manners.reduce((moves, manner) => (moves.some(manner) ? moves.filter(manner) : moves), view.legal);
}
