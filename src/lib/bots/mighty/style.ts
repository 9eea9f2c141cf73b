import type { QuickLevel } from '../bot';
import { CARD_WEIGHTS, type CardTraits } from './card-weights';
import type { Role } from './position';
import type { Attention } from './reading';

/** All that sets one level apart from another. */
export interface Style extends Attention {
  cardWeights: Record<Role, CardTraits>;
  /** The most points by which the player misjudges a hand in the auction, either way. */
  misjudgement: number;
  /** The least chance of making a contract that the player will bid on. */
  nerve: number;
  /** Whether discards bank points and clear short suits, or are just the lowest cards. */
  plansDiscards: boolean;
  /** The gain in score that it takes for the player to change trump, and to raise in the same trump. */
  toChangeTrump: number;
  toRaise: number;
  /** By how many tricks the open card must beat the average in a draft. A beginner keeps what it can see. */
  toKeepOpen: number;
}

/** A beginner grabs tricks, cashes high cards at once, hoards trumps by rank, and plans nothing for later. */
function asBeginner(role: Role): CardTraits {
  const attacks = role !== 'defender';
  return {
    ...CARD_WEIGHTS[role],
    ...{ trick: 0.6, lead: 0.4, decisive: 0, partnerPays: 0, opponentPays: 0, opponentRuffs: 0 },
    ...{ pointCard: -0.5, mightyEarly: -0.3, jokerEarly: -0.3, trumpRank: -0.8, lastTrump: 0 },
    ...{ sideRank: -0.2, topSideCard: -0.2, sideWinner: -0.2, shortensSuit: 0, baresPoint: 0 },
    ...{ leadsTrump: attacks ? 0 : -0.4, drawsAnyOpponent: attacks ? 0.4 : 0, drawsOpponents: 0, drawsPartners: 0 },
    ...{ leadsJoker: -1, leadsLongSuit: 0, flushesOpponent: 0, flushesPartner: 0 },
  };
}

export const STYLES: Record<QuickLevel, Style> = {
  novice: {
    notesVoids: false,
    memory: 2,
    cardWeights: {
      declarer: asBeginner('declarer'),
      friend: asBeginner('friend'),
      defender: asBeginner('defender'),
    },
    misjudgement: 1,
    nerve: 0.65,
    plansDiscards: false,
    toChangeTrump: 5,
    toRaise: 1.5,
    toKeepOpen: -0.15,
  },
  club: {
    notesVoids: true,
    memory: 10,
    cardWeights: CARD_WEIGHTS,
    misjudgement: 0,
    nerve: 0.52,
    plansDiscards: true,
    toChangeTrump: 1.5,
    toRaise: 0.3,
    toKeepOpen: 0,
  },
};
