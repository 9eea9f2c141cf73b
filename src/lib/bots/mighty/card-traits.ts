import type { Move } from '$lib/games/game';
import { ACE, ALL_POINTS, JOKER, NO_TRUMP, countPoints, isPointCard, rankOf, suitOf } from '$lib/games/mighty/cards';
import type { Card } from '$lib/games/mighty/cards';
import { cardPlayed, numberOf, suitLed } from '$lib/games/mighty/moves';
import { pointsRemembered } from '$lib/games/mighty/view';
import { LAST_TRICK, callsJoker } from '$lib/games/mighty/phases/tricks';
import type { CardTraits } from './card-weights';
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

/** Whether these points would make the contract, or break it. */
function isDecisive({ position, partners }: Reading, points: number): boolean {
  const { view, role, options } = position;
  const contract = numberOf(view.contract ?? 0);
  const target = role === 'defender' ? ALL_POINTS + 1 - contract : contract;
  const buried = options.discardsCountFor === 'declarer' ? countPoints(view.discards) : 0;
  const won = pointsRemembered(view).reduce((sum, taken, seat) => sum + (partners[seat] > 0.5 ? taken : 0), buried);
  return won < target && won + points >= target;
}

/** Describes each move in the terms that card-weights.ts prices. */
export function cardTraitsOf(reading: Reading): (move: Move) => CardTraits {
  const { position, where, ways } = reading;
  const { view, options, plays, trump, mighty, killer, trick } = position;
  const leading = plays.length === 0;
  const tricksLeft = (LAST_TRICK - trick) / LAST_TRICK;
  const opponentsWithTrumps = trumpHolders('opponent', reading);
  const partnersWithTrumps = trumpHolders('partner', reading);
  const trumpsAreOut = Math.min(1, opponentsWithTrumps);
  const holdsTrumps = view.hand.some((card) => suitOf(card) === trump);
  const lastJokerTrick = options.jokerOnFirstAndLast === 'powerful' ? LAST_TRICK : LAST_TRICK - 1;
  const tablePoints = countPoints(plays.map(cardPlayed));

  return (move) => {
    const card = cardPlayed(move);
    const odds = trickOdds(position, where, ways, move);
    const points = tablePoints + Number(isPointCard(card));
    const suit = view.hand.filter((held) => suitOf(held) === suitOf(card) && held !== mighty);
    const isMighty = Number(card === mighty);
    const isJoker = Number(card === JOKER && trick < lastJokerTrick);
    const isTrump = Number(suitOf(card) === trump);
    const isSide = Number(card !== mighty && card !== JOKER && !isTrump);
    const top = isTrump || isSide ? mastery(reading, card, suit.indexOf(card)) : 0;
    const leadsTrump = Number(leading && suitLed(move) === trump);
    const leadsSide = Number(leading && !leadsTrump);
    const calls = Number(leading && callsJoker(position, trick, move));
    const leadsMightySuit = Number(leading && suitLed(move) === suitOf(mighty));
    return {
      points: odds.ours * points,
      pointsToCome: odds.ours * position.later.length,
      decisive: odds.ours * Number(isDecisive(reading, points)),
      trick: odds.ours,
      lead: odds.mine * tricksLeft,
      partnerPays: odds.partnerPays * Math.sqrt(tricksLeft),
      opponentPays: odds.opponentPays * Math.sqrt(tricksLeft),
      opponentRuffs: odds.opponentRuffs,

      pointCard: Number(isPointCard(card)),
      mighty: isMighty,
      mightyEarly: isMighty * tricksLeft,
      joker: isJoker,
      jokerEarly: isJoker * tricksLeft,
      jokerInDanger: isJoker * heldBy('opponent', reading, killer),
      trump: isTrump,
      trumpRank: (isTrump * rankOf(card)) / ACE,
      topTrump: isTrump * top,
      topTrumpPoint: isTrump * top * Number(isPointCard(card)),
      lastTrump: isTrump * Number(suit.length === 1),
      sideRank: (isSide * rankOf(card)) / ACE,
      topSideCard: isSide * top * trumpsAreOut,
      sideWinner: isSide * top * (1 - trumpsAreOut),
      shortensSuit: isSide && holdsTrumps ? tricksLeft / suit.length : 0,
      baresPoint: Number(isSide === 1 && suit.length === 2 && isPointCard(suit[1]) && !isPointCard(card)) * tricksLeft,
      killer: card === killer && !calls ? heldBy('opponent', reading, JOKER) * tricksLeft : 0,

      leadsTrump,
      leadsTopTrump: leadsTrump * isTrump * top,
      cashes: leadsSide * isSide * top,
      underleads: leadsSide && isSide ? mastery(reading, suit[suit.length - 1], 0) - mastery(reading, card, 0) : 0,
      leadsJoker: Number(leading && card === JOKER),
      drawsOpponents: leadsTrump * opponentsWithTrumps,
      drawsAnyOpponent: leadsTrump * trumpsAreOut,
      drawsPartners: leadsTrump * partnersWithTrumps,
      leadsLongSuit: (leadsSide * isSide * suit.length) / view.hand.length,
      callsOpponent: calls * heldBy('opponent', reading, JOKER),
      callsPartner: calls * heldBy('partner', reading, JOKER),
      flushesOpponent: leadsMightySuit * heldBy('opponent', reading, mighty),
      flushesPartner: leadsMightySuit * heldBy('partner', reading, mighty),
    };
  };
}
