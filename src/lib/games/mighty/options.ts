import type { InferOutput } from 'valibot';
import { NO_TRUMP, SUITS, type Trump } from './cards';
import type { optionsSchema } from './options-schema';

export type Options = Readonly<InferOutput<typeof optionsSchema>>;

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
