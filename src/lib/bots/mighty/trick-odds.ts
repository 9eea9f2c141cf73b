import type { Move } from '$lib/games/game';
import { NO_TRUMP, isJoker, suitOf, type Card } from '$lib/games/mighty/cards';
import { cardPlayed, suitLed } from '$lib/games/mighty/moves';
import { rankingFor, topStrength, worthOfTrick, type Position } from './position';
import { isAmong, type Sides } from './sides';
import { holdsAny, type Whereabouts } from './whereabouts';

/** The chances of what the trick comes to after a move. */
export interface TrickOdds {
  /** That the seat's side wins it. */
  ours: number;
  /** That the card itself wins it. */
  mine: number;
  /** That a partner, or an opponent, spends the Mighty or the joker on it. */
  partnerPays: number;
  opponentPays: number;
  opponentRuffs: number;
}

/** How often the Mighty or the joker is spent on a trick, by the points in it. */
const READINESS = [0.25, 0.6, 0.85, 0.95];
const OVERRUFF = 0.6;

/**
 * Takes the cards that could still beat the trick, weakest first: each one turns the trick if it lies with the side
 * that is losing it.
 */
export function trickOdds(position: Position, where: Whereabouts, ways: readonly Sides[], move: Move): TrickOdds {
  const { plays, later, trump, mighty, called, trick, lastTrick, layout } = position;
  const lead = plays[0] ?? move;
  const led = suitLed(lead);
  const strength = rankingFor(position, lead);
  const takes = strength(cardPlayed(move)) > topStrength(plays, strength);
  const top = topStrength([...plays, move], strength);
  const beats = (card: Card): boolean => strength(card) > top;

  const followers = where.unseen[led].filter((card) => card !== mighty && beats(card));
  const masters = [...layout.jokers, mighty].filter((card) => where.chances[card].length > 0 && beats(card));
  const trumps = trump === NO_TRUMP || trump === led ? [] : where.unseen[trump].filter(beats);
  const ruffs = later.map((seat) => (1 - holdsAny(where, seat, where.unseen[led])) * holdsAny(where, seat, trumps));
  const points = worthOfTrick(position, [...plays, move]);
  const readiness = READINESS[Math.min(points, READINESS.length - 1)];

  const odds = { ours: 0, mine: 0, partnerPays: 0, opponentPays: 0, opponentRuffs: 0 };
  for (const way of ways) {
    let ours = takes || isAmong(way.ours, position.winner) ? 1 : 0;
    let mine = takes ? 1 : 0;
    const meet = (partner: number, opponent: number): void => {
      ours = ours * (1 - opponent) + (1 - ours) * partner;
      mine *= 1 - opponent;
    };
    const heldLater = (card: Card, byPartner: boolean): number => {
      let chance = 0;
      for (const seat of later) {
        if (isAmong(way.ours, seat) !== byPartner) continue;
        chance += card === called ? Number(seat === way.friend) : where.chances[card][seat];
      }
      return chance;
    };

    for (const card of followers) meet(heldLater(card, true), heldLater(card, false));
    let ruffed = 0;
    later.forEach((seat, step) => {
      const chance = ruffs[step] * (1 - ruffed * (1 - OVERRUFF));
      ruffed += (1 - ruffed) * chance;
      if (isAmong(way.ours, seat)) return meet(chance, 0);
      odds.opponentRuffs += way.chance * ours * chance;
      meet(0, chance);
    });
    for (const card of masters) {
      const isLastChance = isJoker(card) && trick === lastTrick - 1;
      const ready = isLastChance ? 1 : suitOf(card) === led ? Math.max(readiness, 0.5) : readiness;
      const partner = ready * heldLater(card, true);
      const opponent = ready * heldLater(card, false);
      odds.partnerPays += way.chance * (1 - ours) * partner;
      odds.opponentPays += way.chance * ours * opponent;
      meet(partner, opponent);
    }
    odds.ours += way.chance * ours;
    odds.mine += way.chance * mine;
  }
  return odds;
}
