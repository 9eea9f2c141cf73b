import { SHARED_SUIT } from '../bidding';
import { STYLES } from '../style';
import { policyOf, type Habits } from './cards/policy';
import stored from './cards/weights.json';

/** How somebody bids and discards. All but the chances and `banking` are in points of the hand's worth. */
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
  /** The most that burying a point counts for in `keepingWorth`. `club` has no such limit, and so keeps too many losers. */
  banking: number;
}

/** What kind of player a seat is taken to be. */
export interface Character extends Habits {
  temper: Temper;
}

/** Weights are stored a byte each, in base 64. */
export function decodeWeights(text: string): Int8Array {
  return Int8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/** Trained against itself and a mixed field, and fitted to `club`'s choices. */
export const STRONG = policyOf(stored.strong.map(decodeWeights));
export const PLAIN = policyOf(stored.plain.map(decodeWeights));

export const TEMPERS = {
  timid: {
    nerve: STYLES.club.nerve,
    hope: 0,
    shortSuit: 2,
    sharedSuit: SHARED_SUIT,
    blur: 0.35,
    jumps: 0.02,
    banking: Infinity,
  },
  even: { nerve: 0.36, hope: 0.5, shortSuit: 1, sharedSuit: 0.6, blur: 0.55, jumps: 0.15, banking: 0.55 },
  bold: { nerve: 0.2, hope: 0.4, shortSuit: 0.4, sharedSuit: 0.3, blur: 0.7, jumps: 0.3, banking: 0.8 },
} satisfies Record<string, Temper>;

/** The searching seat's picture of itself. */
export const SELF: Character = { temper: TEMPERS.even, policy: STRONG, fidelity: 0.45, whim: 0.03 };

/** Any other seat is one of these. Its bids and cards tell which. */
export const STRANGERS: readonly Character[] = [
  { temper: TEMPERS.timid, policy: PLAIN, fidelity: 0.9, whim: 0.02 },
  { temper: TEMPERS.even, policy: PLAIN, fidelity: 0.3, whim: 0.04 },
  SELF,
  { temper: TEMPERS.bold, policy: STRONG, fidelity: 0.3, whim: 0.1 },
  { temper: TEMPERS.bold, policy: PLAIN, fidelity: 0.35, whim: 0.1 },
];
