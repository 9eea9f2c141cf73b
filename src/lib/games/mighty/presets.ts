import * as v from 'valibot';
import { checkShape, excerpt, refuse, type Checked } from '$lib/core/problem';
import { impossibilitiesOf } from './conflicts';
import { USUAL_OPTIONS, eachOptionSchema, type Options } from './options';

const LOWEST_BID_AT: Record<number, number> = { 2: 7, 3: 12, 4: 14 };

/** What a short deck changes, unless the rules say otherwise. */
function shortTableDefaults(seats: number): Partial<Options> {
  return {
    ...(seats in LOWEST_BID_AT && { lowestBid: LOWEST_BID_AT[seats] }),
    ...(seats === 4 && { friendBarred: 'joker' }),
  };
}

function changed(base: Options, changes: Partial<Options>): Options {
  const { seats = base.seats } = changes;
  return { ...base, ...(seats !== base.seats && shortTableDefaults(seats)), ...changes };
}

const nts = USUAL_OPTIONS;

const standard = changed(nts, {
  runPoll: false,
  opener: 'dealer',
  openerMustBid: false,
  lowestBid: 13,
  noTrump: true,
  raiseSameTrump: true,
  raiseNewTrump: true,
  jokerOnFirstAndLast: 'powerless',
  jokerCall: 'choice',
  madeUnit: 'bidAndExtra',
  failedUnit: 'shortfall',
  doubleRun: true,
  doubleBackRun: true,
  doubleNoTrump: true,
  doubleOpenSolo: true,
});

const mn = changed(standard, {
  throwIn: 'loneTen',
  jokerOnFirstAndLast: 'banned',
  mightyAnswersCall: false,
  callOnFirstTrick: true,
  friendBySeat: true,
  noTrumpRank: 'equal',
  cheapNoTrumpChange: false,
  doublesOnLoss: false,
  doubleBackRun: false,
  backRun: 'contract',
  doubleOpenSolo: false,
  nextDealer: 'declarer',
});

const daejeon = changed(mn, {
  seats: 6,
  openerMustBid: true,
  noTrumpOpensLower: true,
  cheapNoTrumpChange: true,
  mightyAnswersCall: true,
  throwInAlso: ['mighty', 'joker', 'jack'],
  doubleBackRun: true,
  nextDealer: 'friend',
});

/** docs/players/mighty.md gives the source of each. */
export const PRESETS = {
  nts,
  standard,
  mn,
  daejeon,
  gwanak: changed(daejeon, { spareKiller: 'H3', madeUnit: 'extra' }),
  busan: changed(daejeon, { seats: 4, lowestBid: 13, throwInAlso: ['mighty', 'jack'] }),
  sinchon: changed(daejeon, {
    seats: 5,
    lowestBid: 14,
    topBid: 25,
    hidePoints: true,
    discardsCountFor: 'defenders',
    callOnFirstTrick: false,
    throwInAlso: ['mighty', 'joker', 'jack', 'all'],
    doubleOpenSolo: true,
  }),
  daegu: changed(daejeon, { seats: 5, lowestBid: 12, topBid: 25, mightyOnFirstTrick: 'powerless', throwInAlso: [] }),
  gwangju: changed(mn, {
    lowestBid: 12,
    hidePoints: true,
    noTrumpOpensLower: true,
    cheapNoTrumpChange: true,
    mightyOnFirstTrick: 'powerless',
    jokerOnFirstAndLast: 'powerless',
    callOnFirstTrick: false,
    doubleBackRun: true,
  }),
  suwon: changed(mn, {
    lowestBid: 12,
    throwIn: 'noPoints',
    trumpChangeCost: 1,
    trumpLeadOnFirstTrick: true,
    jokerOnFirstAndLast: 'powerful',
    calledJokerKeepsPower: true,
    mightyAnswersCall: true,
    spareKiller: 'H3',
    friendShown: 'onPoints',
    doubleBackRun: true,
    doubleOpenSolo: true,
  }),
  jeju: changed(mn, {
    seats: 3,
    trumpChangeCost: 1,
    mightyAnswersCall: true,
    throwInAlso: ['mighty', 'joker', 'jack', 'all'],
    doubleBackRun: true,
  }),
  snucse: changed(daejeon, {
    seats: 5,
    openerMustBid: false,
    throwIn: 'noPoints',
    jokerOnFirstAndLast: 'powerless',
    doubleBackRun: false,
  }),
  sshs: changed(standard, {
    lowestBid: 14,
    throwIn: 'loneTen',
    throwInAlso: ['mighty', 'joker'],
    doubleOpenSolo: false,
    nextDealer: 'declarer',
  }),
  kmla: changed(standard, { throwInAlso: ['joker', 'one'], mightyAnswersCall: false, backRun: 'ten' }),
  dongdaejeon: changed(standard, {
    noTrump: false,
    trumpChangeCost: 1,
    friendByTrick: 'none',
    spareKiller: 'C3',
    madeUnit: 'extra',
    doubleRun: false,
    doubleBackRun: false,
    doubleNoTrump: false,
    doubleOpenSolo: false,
  }),
  gshs: changed(standard, {
    jokers: 2,
    lowestBid: 14,
    noTrumpRank: 'plusOne',
    noTrumpOpensLower: true,
    friendBySeat: true,
    throwInAlso: ['mighty', 'one'],
    madeUnit: 'pointsOverTen',
    doubleRun: false,
    failedUnit: 'paysBack',
    backRun: 'ten',
    doublesOnLoss: false,
  }),
} as const;

export type PresetName = keyof typeof PRESETS;

/** The same table's rules with another number of people at it. */
export function atSeats(options: Options, seats: number): Options {
  if (seats === options.seats) return options;
  const barred = options.friendBarred === 'jokerAndMighty' && { friendBarred: options.friendBarred };
  // A bid for tricks would be far too low for points.
  const base = options.seats === 2 ? { ...options, lowestBid: standard.lowestBid } : options;
  return changed(base, { seats, jokers: 1, ...barred });
}

const presetSchema = v.pipe(v.string(), v.normalize('NFKC'), v.trim(), v.toLowerCase());
const headSchema = v.object({ preset: v.optional(presetSchema, 'nts') });

/** An option left out is as in the `preset`, so a record outlives the adding of an option. */
export function parseOptions(input: unknown): Checked<Options> {
  const head = checkShape(headSchema, Array.isArray(input) ? null : input, 'rules');
  if (!head.ok) return head;
  const { preset } = head.value;
  if (!Object.hasOwn(PRESETS, preset)) {
    return refuse('problem_unknown_preset', { name: excerpt(preset), known: Object.keys(PRESETS).join(', ') });
  }
  const options = checkShape(eachOptionSchema, changed(PRESETS[preset as PresetName], input as Options), 'rules');
  if (!options.ok) return options;
  const [impossible] = impossibilitiesOf(options.value);
  return impossible ? { ok: false, problem: impossible.problem } : options;
}
