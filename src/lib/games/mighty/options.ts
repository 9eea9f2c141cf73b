import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { NO_TRUMP, SUITS, type Trump } from './cards';

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 7;
export const HIGHEST_BID = 25;

/** One option: what it may be, and what it is under `nts`. The editor makes its control from this. */
export interface Option<Value = unknown> {
  schema: v.GenericSchema<unknown, Value>;
  usual: Value;
  /** The words to pick one of, or with a list for a value, any of. */
  words?: readonly string[];
  range?: readonly [least: number, most: number];
}

const flag = (usual: boolean): Option<boolean> => ({ schema: v.boolean(), usual });

const between = (least: number, most: number, usual: number): Option<number> => ({
  schema: wholeNumber(least, most),
  usual,
  range: [least, most],
});

/** The first is the usual one. */
const oneOf = <const Word extends string>(...words: Word[]): Option<Word> => ({
  schema: v.picklist(words),
  usual: words[0],
  words,
});

/** Read in any order and with repeats, and kept in this order, so that equal sets are equal lists. */
const anyOf = <const Word extends string>(...words: Word[]): Option<readonly Word[]> => ({
  schema: v.pipe(
    v.array(v.picklist(words)),
    v.transform((given): readonly Word[] => words.filter((word) => given.includes(word))),
  ),
  usual: [],
  words,
});

/** docs/players/mighty.md says what each one means. */
export const OPTIONS = {
  seats: between(FEWEST_SEATS, MOST_SEATS, 5),
  extraSeats: oneOf('kill', 'sitOut'),
  jokers: between(1, 2, 1),
  nextDealer: oneOf('friend', 'rotate', 'declarer'),

  throwIn: oneOf('noPoints', 'loneTen', 'halfPoint', 'never'),
  throwInAlso: anyOf('mighty', 'joker', 'one', 'jack', 'all'),
  runPoll: flag(true),
  throwInDealer: oneOf('same', 'caller'),

  opener: oneOf('dealersLeft', 'dealer'),
  openerMustBid: flag(true),
  passIsFinal: flag(true),
  lowestBid: between(7, 17, 11),
  topBid: between(20, HIGHEST_BID, 20),
  noTrump: flag(false),
  noTrumpRank: oneOf('winsTie', 'equal', 'plusOne'),
  noTrumpOpensLower: flag(false),

  raiseSameTrump: flag(false),
  raiseNewTrump: flag(false),
  trumpChangeCost: between(0, 2, 2),
  cheapNoTrumpChange: flag(true),
  discardsCountFor: oneOf('declarer', 'defenders'),

  friendBySeat: flag(false),
  friendByTrick: oneOf('first', 'none', 'firstOrLast'),
  friendBarred: oneOf('none', 'joker', 'jokerAndMighty'),
  friendShown: oneOf('onCard', 'onPoints'),

  trumpLeadOnFirstTrick: flag(false),
  mightyOnFirstTrick: oneOf('powerful', 'powerless'),
  hidePoints: flag(false),

  jokerOnFirstAndLast: oneOf('banned', 'powerless', 'powerful'),
  jokerCall: oneOf('automatic', 'choice'),
  callOnFirstTrick: flag(false),
  mightyAnswersCall: flag(true),
  calledJokerKeepsPower: flag(false),
  spareKiller: oneOf('S3', 'H3', 'C3'),

  madeUnit: oneOf('pointsOverTen', 'bidAndExtra', 'extraPlusOne', 'extra'),
  failedUnit: oneOf('shortfallOrTwenty', 'shortfall', 'paysBack'),
  doubleRun: flag(false),
  doubleBackRun: flag(false),
  backRun: oneOf('eleven', 'ten', 'contract'),
  doubleNoTrump: flag(false),
  doubleOpenSolo: flag(false),
  doublesOnLoss: flag(true),
};

export type OptionName = keyof typeof OPTIONS;
export type Options = { readonly [Name in OptionName]: (typeof OPTIONS)[Name]['usual'] };

function byName<Value>(valueOf: (option: Option) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(OPTIONS).map(([name, option]) => [name, valueOf(option)]));
}

export const USUAL_OPTIONS = byName(({ usual }) => usual) as Options;

/** Two seats bid for 13 tricks, and all others for 20 points. */
export function lowestBidRange(seats: number): [least: number, most: number] {
  return seats === 2 ? [7, 10] : [11, 17];
}

/** Every option spelled out, each within its own range. */
export const eachOptionSchema = v.object(byName(({ schema }) => schema)) as v.GenericSchema<unknown> as v.GenericSchema<
  unknown,
  Options
>;

const SUITS_AND_NO_TRUMP: readonly Trump[] = [...SUITS, NO_TRUMP];

export function trumpsUnder(options: Options): readonly Trump[] {
  return options.noTrump ? SUITS_AND_NO_TRUMP : SUITS;
}

/** The least that may be bid in this trump when nothing has been. */
export function lowestBidIn(options: Options, trump: Trump): number {
  return options.lowestBid - Number(trump === NO_TRUMP && options.noTrumpOpensLower);
}
