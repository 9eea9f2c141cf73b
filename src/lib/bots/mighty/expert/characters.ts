import { SHARED_SUIT } from '../bidding';
import { STYLES } from '../style';
import { policyOf, type Policy } from './cards/policy';
import stored from './cards/weights.json';

/** How somebody bids. All but the chances are in points of the hand's worth. */
export interface Temper {
  /** The least chance of making a contract that it bids on, and what it adds to its hand. */
  nerve: number;
  hope: number;
  /** What it takes off for each trump that it is short of, and for a suit that a rival has bid. */
  shortSuit: number;
  sharedSuit: number;
  /** How unevenly it judges, and how often a bid of its skips a level. */
  blur: number;
  jumps: number;
}

/** What kind of player a seat is taken to be. */
export interface Character {
  temper: Temper;
  policy: Policy;
  /** The share of its cards that are put down to whim, so that an odd one rules out no deal. */
  whim: number;
}

/** Weights are stored a byte each, in base 64. */
export function decodeWeights(text: string): Int8Array {
  return Int8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/** Trained against itself and a mixed field, and fitted to `club`'s choices. */
export const STRONG = policyOf(stored.strong.map(decodeWeights));
export const PLAIN = policyOf(stored.plain.map(decodeWeights));

export const TEMPERS = {
  timid: { nerve: STYLES.club.nerve, hope: 0, shortSuit: 2, sharedSuit: SHARED_SUIT, blur: 0.35, jumps: 0.02 },
  even: { nerve: 0.36, hope: 0.5, shortSuit: 1, sharedSuit: 0.6, blur: 0.55, jumps: 0.15 },
  bold: { nerve: 0.2, hope: 0.4, shortSuit: 0.4, sharedSuit: 0.3, blur: 0.7, jumps: 0.3 },
} satisfies Record<string, Temper>;

/** The searching seat's picture of itself. */
export const SELF: Character = { temper: TEMPERS.even, policy: STRONG, whim: 0.1 };

/** Any other seat is one of these. Its bids and cards tell which. */
export const STRANGERS: readonly Character[] = [
  { temper: TEMPERS.timid, policy: PLAIN, whim: 0.02 },
  { temper: TEMPERS.even, policy: PLAIN, whim: 0.15 },
  SELF,
  { temper: TEMPERS.bold, policy: STRONG, whim: 0.18 },
  { temper: TEMPERS.bold, policy: PLAIN, whim: 0.18 },
];
