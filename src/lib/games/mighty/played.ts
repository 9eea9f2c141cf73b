import * as v from 'valibot';
import { NOBODY, type Seat } from '../game';
import type { Scorer } from '../scorer';
import { accept, checkShape, excerpt, refuse, type Checked } from '$lib/core/problem';
import { NO_TRUMP, type Trump } from './cards';
import { layoutOf } from './layout';
import { numberOf, trumpOf } from './moves';
import { parseMove, tidy, writeTrump } from './notation';
import { lowestBidIn, type Options } from './options';
import { isMade, scoresFor } from './scoring';
import { roleIn, type MightyFacts } from './statistics';

/** A hand with real cards, as far as its score depends on it. */
export interface Played {
  declarer: Seat;
  trump: Trump;
  contract: number;
  /** `none` was announced, and `self` was secret. Null where the rules have no friend. */
  friend: Seat | 'none' | 'self' | null;
  /** Of the declarer's side. At two seats, tricks. */
  points: number;
  /** The dead and the sitting seats. */
  out: Seat[];
}

const DOUBLES = ['doubleRun', 'doubleBackRun', 'doubleNoTrump', 'doubleOpenSolo'] as const;
const SCORING = [
  ...(['seats', 'lowestBid', 'topBid', 'noTrump', 'noTrumpOpensLower', 'madeUnit', 'failedUnit'] as const),
  ...DOUBLES,
  ...(['backRun', 'doublesOnLoss'] as const),
];
/** Ends the scale of two seats, which play for tricks. */
export const FOR_TRICKS = '.tricks';

const whole = v.pipe(v.number(), v.integer());
const playedSchema = v.object({
  declarer: whole,
  contract: v.string(),
  friend: v.nullish(
    v.union([whole, v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(['none', 'self']))]),
    null,
  ),
  points: whole,
  out: v.nullish(v.array(whole), () => []),
});

function parseContract(options: Options, text: string): Checked<Pick<Played, 'trump' | 'contract'>> {
  const move = parseMove(`contract ${tidy(text).replace(/^(\d+) ?(\D+)$/, '$2 $1')}`);
  if (move === null) return refuse('problem_played_contract', { text: excerpt(text) });
  const [trump, contract] = [trumpOf(move), numberOf(move)];
  if (trump === NO_TRUMP && !options.noTrump) return refuse('problem_mighty_no_no_trump');
  const [least, most] = [lowestBidIn(options, trump), layoutOf(options).topBid];
  if (contract < least || contract > most) {
    return refuse('problem_played_range', { field: 'contract', value: contract, least, most });
  }
  return accept({ trump, contract });
}

export function parsePlayed(options: Options, input: unknown): Checked<Played> {
  const shape = checkShape(playedSchema, input, 'played');
  if (!shape.ok) return shape;
  const { declarer, friend, points, out } = shape.value;
  const { seats, players, hasFriend, points: allPoints } = layoutOf(options);
  const named: [field: string, seat: Seat][] = [
    ['declarer', declarer],
    ...(typeof friend === 'number' ? [['friend', friend] as [string, Seat]] : []),
    ...out.map((seat): [string, Seat] => ['out', seat]),
  ];
  for (const [field, value] of named) {
    if (value < 0 || value >= seats) return refuse('problem_played_range', { field, value, least: 0, most: seats - 1 });
    const [first] = named.filter(([, seat]) => seat === value);
    const second = named.find((other) => other !== first && other[1] === value);
    if (second) return refuse('problem_played_twice', { seat: value, one: first[0], other: second[0] });
  }
  if (out.length !== seats - players) return refuse('problem_played_out', { seats, count: seats - players });
  if (hasFriend && friend === null) return refuse('problem_played_needs_friend');
  if (!hasFriend && typeof friend === 'number') return refuse('problem_played_no_friend', { seats });
  if (points < 0 || points > allPoints) {
    return refuse('problem_played_range', { field: 'points', value: points, least: 0, most: allPoints });
  }
  const bid = parseContract(options, shape.value.contract);
  return bid.ok ? accept({ declarer, ...bid.value, friend: hasFriend ? friend : null, points, out }) : bid;
}

/** A record's fields, with just the options that its check and its score depend on. */
export function writePlayed(options: Options, played: Played): { rules: unknown; played: unknown } {
  const { declarer, trump, contract, friend, points, out } = played;
  return {
    rules: Object.fromEntries(SCORING.map((name) => [name, options[name]])),
    played: { declarer, contract: `${writeTrump(trump)} ${contract}`, ...(friend !== null && { friend }), points, out },
  };
}

export function scoresOfPlayed(options: Options, played: Played): number[] {
  const { declarer, friend } = played;
  const out = played.out.reduce((seats, seat) => seats | (1 << seat), 0);
  const sides = { layout: layoutOf(options), out, declarer, friend: typeof friend === 'number' ? friend : NOBODY };
  return scoresFor(options, { ...played, openSolo: friend === 'none' }, sides);
}

/** The lowest bid is no part of it: that moves with the head count, and an evening adds up as people come and go. */
function scaleOf(options: Options): string {
  const doubles = DOUBLES.filter((name) => options[name]);
  const parts = [
    options.madeUnit,
    options.failedUnit,
    doubles.map((name) => DOUBLES.indexOf(name)).join(''),
    options.doubleBackRun && options.backRun,
    (options.doubleNoTrump || options.doubleOpenSolo) && !options.doublesOnLoss && 'made',
  ];
  return parts.filter(Boolean).join('.') + (layoutOf(options).drafts ? FOR_TRICKS : '');
}

export const scorer: Scorer<Options> = {
  scaleOf,
  scorePlayed(options, input) {
    const played = parsePlayed(options, input);
    if (!played.ok) return played;
    const { declarer, friend, trump, contract, points, out } = played.value;
    const facts: MightyFacts = {
      declarer,
      friend: typeof friend === 'number' ? friend : null,
      trump,
      contract,
      points,
    };
    const made = isMade(layoutOf(options), facts);
    const scores = scoresOfPlayed(options, played.value);
    const results = scores.map((_, seat) =>
      out.includes(seat) ? 'out' : (roleIn(facts, seat) !== 'defender') === made ? 'won' : 'lost',
    );
    return accept({ scores, results, facts });
  },
  partsOf(summary) {
    const facts = summary.facts as MightyFacts;
    return {
      roles: summary.results.map((result, seat) => (result === 'out' ? null : roleIn(facts, seat))),
      partners: facts.friend === null ? [] : [facts.declarer, facts.friend],
    };
  },
};
