import type { Role } from './position';

/** What each trait of a card play is worth to the declarer, the friend and a defender, in points for their side. */
const WEIGHTS = {
  // What the trick brings, each times its chance.
  points: [1, 1, 1],
  pointsToCome: [0.3, 0.3, 0.4],
  decisive: [0.7, 0.7, 0.7],
  trick: [0.3, 0.3, 0.2],
  lead: [0.8, 0.2, 0.1],
  partnerPays: [-1.3, -1.5, -1.3],
  opponentPays: [1.3, 1.3, 1.3],
  opponentRuffs: [0.3, 0.3, 0.5],

  // What the card would have been worth later.
  pointCard: [-0.55, -0.6, -0.35],
  mighty: [-2, -1.8, -2.2],
  mightyEarly: [-0.8, -0.5, -0.5],
  joker: [-1.8, -1.5, -1.8],
  jokerEarly: [-0.6, -0.5, -0.5],
  jokerInDanger: [0.4, 0.4, 0.4],
  trump: [-0.9, -0.4, -0.4],
  trumpRank: [-0.2, -0.15, -0.15],
  topTrump: [-0.3, -0.4, -0.9],
  topTrumpPoint: [-0.4, -0.3, -0.3],
  lastTrump: [-0.2, 0, 0],
  sideRank: [-0.15, -0.1, -0.1],
  topSideCard: [-0.8, -0.4, -0.4],
  sideWinner: [-1.2, -0.6, -0.9],
  shortensSuit: [0.2, 0.15, 0.15],
  killer: [-0.3, -0.1, -0.3],

  // What a lead does to the other hands.
  leadsTrump: [-0.5, -0.4, -0.4],
  leadsTopTrump: [0.1, 0.2, 0],
  cashes: [0, 0.2, 0.1],
  underleads: [-0.3, -0.4, -0.2],
  leadsJoker: [0, 0, 0],
  drawsOpponents: [0.35, 0.3, 0],
  drawsAnyOpponent: [0.7, 0.5, 0],
  drawsPartners: [-0.1, 0, -0.1],
  leadsLongSuit: [0.1, 0, 0.1],
  callsOpponent: [2, 1.8, 1.8],
  callsPartner: [-2, -2.5, -2],
  flushesOpponent: [0.1, 0.1, 0.2],
  flushesPartner: [0, -0.1, -0.2],
};

export type CardTraits = Record<keyof typeof WEIGHTS, number>;

function column(index: number): CardTraits {
  return Object.fromEntries(Object.entries(WEIGHTS).map(([name, row]) => [name, row[index]])) as CardTraits;
}

export const CARD_WEIGHTS: Record<Role, CardTraits> = { declarer: column(0), friend: column(1), defender: column(2) };
