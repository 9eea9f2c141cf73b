import type { Role } from './position';

/** What each trait of a card play is worth to the declarer, the friend and a defender, in points for their side. */
const WEIGHTS = {
  // What the trick brings, each times its chance.
  points: [1, 1, 1],
  pointsToCome: [0.62, 0.55, 0.27],
  decisive: [0.63, 0.7, 0.65],
  trick: [0.21, 0.37, 0.13],
  lead: [-0.28, 0.02, 0.09],
  partnerPays: [-1.17, -1.51, -1.36],
  opponentPays: [1.22, 1.4, 1.32],
  opponentRuffs: [0.28, 0.35, 0.6],

  // What the card would have been worth later.
  pointCard: [-0.48, -0.58, -0.13],
  mighty: [-1.85, -2.09, -2.2],
  mightyEarly: [-0.63, -0.53, -0.5],
  joker: [-1.95, -1.44, -1.74],
  jokerEarly: [-0.91, -0.54, -0.45],
  jokerInDanger: [0.38, 0.34, 0.42],
  trump: [-1.07, -0.29, -0.3],
  trumpRank: [-0.2, -0.2, -0.39],
  topTrump: [-0.58, -0.61, -1.18],
  topTrumpPoint: [-0.48, -0.53, -0.6],
  lastTrump: [-0.3, -0.01, 0.36],
  sideRank: [-0.45, -0.21, -0.03],
  topSideCard: [-1.27, -0.45, -0.62],
  sideWinner: [-1.06, -0.87, -0.91],
  shortensSuit: [0.02, -0.03, 0.28],
  baresPoint: [0, -0.05, -0.25],
  killer: [-0.68, -0.2, -0.39],

  // What a lead does to the other hands.
  leadsTrump: [-0.29, -0.59, -0.39],
  leadsTopTrump: [0.1, 0.17, 0],
  cashes: [0.25, 0.27, -0.11],
  underleads: [-0.63, -0.37, -0.19],
  leadsJoker: [-0.23, -0.1, -0.01],
  drawsOpponents: [0.34, 0.84, 0.01],
  drawsAnyOpponent: [1.06, 0.57, 0.01],
  drawsPartners: [-0.38, -0.12, -0.09],
  leadsLongSuit: [0.4, 0.12, -0.01],
  callsOpponent: [2.11, 1.8, 1.8],
  callsPartner: [-1.97, -2.5, -2],
  flushesOpponent: [0.1, 0.11, 0.65],
  flushesPartner: [-0.6, -0.16, -0.19],
};

export type CardTraits = Record<keyof typeof WEIGHTS, number>;

function column(index: number): CardTraits {
  return Object.fromEntries(Object.entries(WEIGHTS).map(([name, row]) => [name, row[index]])) as CardTraits;
}

export const CARD_WEIGHTS: Record<Role, CardTraits> = { declarer: column(0), friend: column(1), defender: column(2) };
