import type { OptionName, Options } from './options';

const canThrowIn = ({ seats, throwIn }: Options): boolean => seats > 2 && throwIn !== 'never';
const hasFriend = ({ seats }: Options): boolean => seats > 3;

/** When each option that depends on others makes a difference. */
const MATTERS: Partial<Record<OptionName, (options: Options) => boolean>> = {
  extraSeats: ({ seats }) => seats > 5,
  throwIn: ({ seats }) => seats > 2,
  throwInAlso: canThrowIn,
  runPoll: canThrowIn,
  throwInDealer: canThrowIn,
  // A dealer who sits out leaves the first word to the left.
  opener: ({ seats, extraSeats }) => seats < 6 || extraSeats === 'kill',
  topBid: ({ seats }) => seats > 2,
  noTrumpRank: ({ noTrump }) => noTrump,
  noTrumpOpensLower: ({ noTrump }) => noTrump,
  cheapNoTrumpChange: ({ noTrump, trumpChangeCost }) => noTrump && trumpChangeCost > 1,
  discardsCountFor: ({ seats }) => seats > 2,
  friendBySeat: hasFriend,
  friendByTrick: hasFriend,
  friendBarred: hasFriend,
  friendShown: hasFriend,
  backRun: ({ doubleBackRun }) => doubleBackRun,
  doubleNoTrump: ({ noTrump }) => noTrump,
  doubleOpenSolo: hasFriend,
  doublesOnLoss: (options) =>
    (options.noTrump && options.doubleNoTrump) || (hasFriend(options) && options.doubleOpenSolo),
};

/** Whether the other options leave this one without effect. */
export function isMoot(options: Options, name: OptionName): boolean {
  return MATTERS[name]?.(options) === false;
}
