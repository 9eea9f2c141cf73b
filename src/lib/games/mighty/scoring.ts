import { NOBODY, type Seat } from '../game';
import { ALL_POINTS, NO_TRUMP, SEATS, countPoints, type Trump } from './cards';
import { FRIEND_NONE } from './moves';
import type { Options } from './options';
import type { State } from './state';

export type Double = 'run' | 'backRun' | 'noTrump' | 'openSolo';

/** All that the unit depends on. */
export interface Finish {
  contract: number;
  trump: Trump;
  /** Of declarer and friend together. */
  points: number;
  openSolo: boolean;
}

/** The unit before any doubling. */
export function baseUnit(options: Options, { contract, points }: Finish): number {
  if (points < contract) {
    const shortfall = contract - points;
    return options.failedUnit === 'shortfallOrTwenty' && shortfall >= 10 ? 20 : shortfall;
  }
  switch (options.madeUnit) {
    case 'pointsOverTen':
      return points === ALL_POINTS ? 20 : points - 10;
    case 'bidAndExtra':
      return 2 * (contract - options.lowestBid) + (points - contract);
    case 'extraPlusOne':
      return points - contract + 1;
  }
}

export function doublesOf(options: Options, { trump, points, openSolo }: Finish): Double[] {
  const doubles: Double[] = [];
  if (options.doubleRun && points === ALL_POINTS) doubles.push('run');
  if (options.doubleBackRun && points <= 9) doubles.push('backRun');
  if (options.doubleNoTrump && trump === NO_TRUMP) doubles.push('noTrump');
  if (options.doubleOpenSolo && openSolo) doubles.push('openSolo');
  return doubles;
}

/** What each defender pays: negative when the contract fails. */
export function signedUnit(options: Options, finish: Finish): number {
  const unit = baseUnit(options, finish) << doublesOf(options, finish).length;
  return finish.points >= finish.contract ? unit : -unit;
}

/** How many units a seat takes when the contract is made. */
export function shareOf(seat: Seat, declarer: Seat, friend: Seat): number {
  if (seat === declarer) return friend === NOBODY ? 4 : 2;
  return seat === friend ? 1 : -1;
}

export function finishOf(state: State): Finish {
  const discarded = state.options.discardsCountFor === 'declarer' ? countPoints(state.discards) : 0;
  return {
    contract: state.contract,
    trump: state.trump,
    points: state.points[state.declarer] + (state.friend === NOBODY ? 0 : state.points[state.friend]) + discarded,
    openSolo: state.friendCall === FRIEND_NONE,
  };
}

export function scoresOf(state: State): number[] {
  const unit = state.phase === 'over' ? signedUnit(state.options, finishOf(state)) : 0;
  // `| 0` turns −0 into 0.
  return Array.from({ length: SEATS }, (_, seat) => (unit * shareOf(seat, state.declarer, state.friend)) | 0);
}
