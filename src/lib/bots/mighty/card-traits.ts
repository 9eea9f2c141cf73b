import type { Move } from '$lib/games/game';
import {
  ACE,
  JOKER,
  NO_CARD,
  NO_TRUMP,
  RED_JOKER,
  countPoints,
  isJoker,
  rankOf,
  suitOf,
} from '$lib/games/mighty/cards';
import type { Card } from '$lib/games/mighty/cards';
import { cardPlayed, numberOf, suitLed } from '$lib/games/mighty/moves';
import { jokerCalledBy } from '$lib/games/mighty/phases/tricks';
import { pointsRemembered } from '$lib/games/mighty/view';
import type { CardTraits } from './card-weights';
import { isPoint, worthOfTrick } from './position';
import { heldBy, type Reading } from './reading';
import { trickOdds } from './trick-odds';
import { holdsAny } from './whereabouts';

/** How many opponents, or else partners, can be expected to hold a trump. */
function trumpHolders(side: 'opponent' | 'partner', { position, where, partners }: Reading): number {
  if (position.trump === NO_TRUMP) return 0;
  const trumps = where.unseen[position.trump];
  return partners.reduce(
    (sum, partner, seat) => sum + (side === 'partner' ? partner : 1 - partner) * holdsAny(where, seat, trumps),
    0,
  );
}

/** From 0 to 1: how near the card is to being the best of its suit, given the smaller ones that guard it. */
function mastery(reading: Reading, card: Card, guards: number): number {
  let chance = 1;
  for (const other of reading.where.unseen[suitOf(card)]) {
    if (other < card || other === reading.position.mighty) continue;
    chance *= 1 - heldBy('opponent', reading, other) * (guards-- > 0 ? 0.45 : 0.9);
  }
  return chance;
}

/** How many more points would make the contract, or break it. */
function pointsNeeded({ position, partners }: Reading): number {
  const { view, role, options, layout } = position;
  const contract = Math.min(numberOf(view.contract ?? 0), layout.points);
  const target = role === 'defender' ? layout.points + 1 - contract : contract;
  const buried = options.discardsCountFor === 'declarer' && !layout.drafts ? countPoints(view.discards) : 0;
  const won = pointsRemembered(view).reduce((sum, taken, seat) => sum + (partners[seat] > 0.5 ? taken : 0), buried);
  return target - won;
}

/** Describes each move in the terms that card-weights.ts prices. */
export function cardTraitsOf(reading: Reading): (move: Move) => CardTraits {
  const { position, where, ways } = reading;
  const { view, options, layout, plays, trump, mighty, killer, redKiller, trick, lastTrick } = position;
  const leading = plays.length === 0;
  const tricksLeft = (lastTrick - trick) / lastTrick;
  const opponentsWithTrumps = trumpHolders('opponent', reading);
  const partnersWithTrumps = trumpHolders('partner', reading);
  const trumpsAreOut = Math.min(1, opponentsWithTrumps);
  const holdsTrumps = view.hand.some((card) => suitOf(card) === trump);
  const lastJokerTrick = options.jokerOnFirstAndLast === 'powerful' ? lastTrick : lastTrick - 1;
  const needed = pointsNeeded(reading);

  return (move) => {
    const card = cardPlayed(move);
    const odds = trickOdds(position, where, ways, move);
    const points = worthOfTrick(position, [...plays, move]);
    const pointCard = Number(isPoint(position, card));
    const suit = view.hand.filter((held) => suitOf(held) === suitOf(card) && held !== mighty);
    const isMighty = Number(card === mighty);
    const joker = Number(isJoker(card) && trick < lastJokerTrick);
    const isTrump = Number(suitOf(card) === trump);
    const isSide = Number(card !== mighty && !isJoker(card) && !isTrump);
    const top = isTrump || isSide ? mastery(reading, card, suit.indexOf(card)) : 0;
    const leadsTrump = Number(leading && suitLed(move) === trump);
    const leadsSide = Number(leading && !leadsTrump);
    const calls = leading ? jokerCalledBy(position, trick, move) : NO_CARD;
    const couldCall = calls !== NO_CARD ? NO_CARD : card === killer ? JOKER : card === redKiller ? RED_JOKER : NO_CARD;
    const leadsMightySuit = Number(leading && suitLed(move) === suitOf(mighty));
    return {
      points: odds.ours * points,
      pointsToCome: odds.ours * position.later.length,
      decisive: odds.ours * Number(needed > 0 && (layout.drafts ? 1 : points) >= needed),
      trick: odds.ours,
      lead: odds.mine * tricksLeft,
      partnerPays: odds.partnerPays * Math.sqrt(tricksLeft),
      opponentPays: odds.opponentPays * Math.sqrt(tricksLeft),
      opponentRuffs: odds.opponentRuffs,

      pointCard,
      mighty: isMighty,
      mightyEarly: isMighty * tricksLeft,
      joker,
      jokerEarly: joker * tricksLeft,
      jokerInDanger: joker * heldBy('opponent', reading, card === JOKER ? killer : redKiller),
      trump: isTrump,
      trumpRank: (isTrump * rankOf(card)) / ACE,
      topTrump: isTrump * top,
      topTrumpPoint: isTrump * top * pointCard,
      lastTrump: isTrump * Number(suit.length === 1),
      sideRank: (isSide * rankOf(card)) / ACE,
      topSideCard: isSide * top * trumpsAreOut,
      sideWinner: isSide * top * (1 - trumpsAreOut),
      shortensSuit: isSide && holdsTrumps ? tricksLeft / suit.length : 0,
      baresPoint: Number(isSide === 1 && suit.length === 2 && isPoint(position, suit[1]) && !pointCard) * tricksLeft,
      killer: heldBy('opponent', reading, couldCall) * tricksLeft,

      leadsTrump,
      leadsTopTrump: leadsTrump * isTrump * top,
      cashes: leadsSide * isSide * top,
      underleads: leadsSide && isSide ? mastery(reading, suit[suit.length - 1], 0) - mastery(reading, card, 0) : 0,
      leadsJoker: Number(leading && isJoker(card)),
      drawsOpponents: leadsTrump * opponentsWithTrumps,
      drawsAnyOpponent: leadsTrump * trumpsAreOut,
      drawsPartners: leadsTrump * partnersWithTrumps,
      leadsLongSuit: (leadsSide * isSide * suit.length) / view.hand.length,
      callsOpponent: heldBy('opponent', reading, calls) * Number(!options.calledJokerKeepsPower),
      callsPartner: heldBy('partner', reading, calls),
      flushesOpponent: leadsMightySuit * heldBy('opponent', reading, mighty),
      flushesPartner: leadsMightySuit * heldBy('partner', reading, mighty),
    };
  };
}
