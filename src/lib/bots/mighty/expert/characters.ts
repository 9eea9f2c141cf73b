import { STYLES } from '../style';
import { policyOf, type Policy } from './cards/policy';
import stored from './cards/weights.json';

/** What kind of player a seat is taken to be. */
export interface Character {
  policy: Policy;
  /** The least chance of making a contract that it bids on. */
  nerve: number;
}

/** Weights are stored a byte each, in base 64. */
export function decodeWeights(text: string): Int8Array {
  return Int8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/** Trained against itself and a mixed field, and fitted to `club`'s choices. */
export const STRONG = policyOf(stored.strong.map(decodeWeights));
export const PLAIN = policyOf(stored.plain.map(decodeWeights));

/** Timid, even and bold. */
export const NERVES = [STYLES.club.nerve, 0.38, 0.25];

/** The searching seat's picture of itself. */
export const SELF: Character = { policy: STRONG, nerve: NERVES[1] };

/** Any other seat is one of these. Its bids and cards tell which. */
export const STRANGERS: readonly Character[] = [STRONG, PLAIN].flatMap((policy) =>
  NERVES.map((nerve) => ({ policy, nerve })),
);
