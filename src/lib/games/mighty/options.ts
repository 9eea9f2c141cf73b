import * as v from 'valibot';
import { checkShape, wholeNumber, type Checked } from '$lib/core/problem';
import { NO_TRUMP, SUITS, type Trump } from './cards';

/** docs/mighty.md says what each one means. */
export const optionsSchema = v.object({
  throwIn: v.picklist(['noPoints', 'loneTen', 'halfPoint', 'never']),
  runPoll: v.boolean(),
  opener: v.picklist(['dealersLeft', 'dealer']),
  openerMustBid: v.boolean(),
  lowestBid: wholeNumber(11, 15),
  noTrump: v.boolean(),
  raiseSameTrump: v.boolean(),
  raiseNewTrump: v.boolean(),
  trumpChangeCost: wholeNumber(0, 2),
  discardsCountFor: v.picklist(['declarer', 'defenders']),
  friendBySeat: v.boolean(),
  trumpLeadOnFirstTrick: v.boolean(),
  jokerOnFirstAndLast: v.picklist(['banned', 'powerless', 'powerful']),
  jokerCall: v.picklist(['automatic', 'choice']),
  mightyAnswersCall: v.boolean(),
  madeUnit: v.picklist(['pointsOverTen', 'bidAndExtra', 'extraPlusOne']),
  failedUnit: v.picklist(['shortfallOrTwenty', 'shortfall']),
  doubleRun: v.boolean(),
  doubleBackRun: v.boolean(),
  doubleNoTrump: v.boolean(),
  doubleOpenSolo: v.boolean(),
  nextDealer: v.picklist(['friend', 'rotate']),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

const nts: Options = {
  throwIn: 'noPoints',
  runPoll: true,
  opener: 'dealersLeft',
  openerMustBid: true,
  lowestBid: 11,
  noTrump: false,
  raiseSameTrump: false,
  raiseNewTrump: false,
  trumpChangeCost: 2,
  discardsCountFor: 'declarer',
  friendBySeat: false,
  trumpLeadOnFirstTrick: false,
  jokerOnFirstAndLast: 'banned',
  jokerCall: 'automatic',
  mightyAnswersCall: true,
  madeUnit: 'pointsOverTen',
  failedUnit: 'shortfallOrTwenty',
  doubleRun: false,
  doubleBackRun: false,
  doubleNoTrump: false,
  doubleOpenSolo: false,
  nextDealer: 'friend',
};

const standard: Options = {
  ...nts,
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
};

export const PRESETS = { nts, standard } as const;

const SUITS_AND_NO_TRUMP: readonly Trump[] = [...SUITS, NO_TRUMP];

export function trumpsUnder(options: Options): readonly Trump[] {
  return options.noTrump ? SUITS_AND_NO_TRUMP : SUITS;
}

/** An option left out is as in `nts`, so a record outlives the adding of an option. */
export function parseOptions(input: unknown): Checked<Options> {
  const isObject = typeof input === 'object' && input !== null && !Array.isArray(input);
  return checkShape(optionsSchema, isObject ? { ...PRESETS.nts, ...input } : null, 'rules');
}
