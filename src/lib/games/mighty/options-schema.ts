import * as v from 'valibot';
import { checkShape, wholeNumber, type Checked } from '$lib/core/problem';
import { PRESETS, type Options } from './options';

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

/** An option left out is as in `nts`, so a record outlives the adding of an option. */
export function parseOptions(input: unknown): Checked<Options> {
  const isObject = typeof input === 'object' && input !== null && !Array.isArray(input);
  return checkShape(optionsSchema, isObject ? { ...PRESETS.nts, ...input } : null, 'rules');
}
