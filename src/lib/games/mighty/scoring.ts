import { NOBODY, type Seat } from '../game';
import { NO_TRUMP, countPoints, type Trump } from './cards';
import { layoutOf, type Layout } from './layout';
import { FRIEND_NONE } from './moves';
import { lowestBidIn, type Options } from './options';
import { isOut, seatsAt, type State } from './state';

export type Double = 'run' | 'backRun' | 'noTrump' | 'openSolo';

/** All that the unit depends on. */
export interface Finish {
  contract: number;
  trump: Trump;
  /** Of declarer and friend together. At two seats, tricks. */
  points: number;
  openSolo: boolean;
}

/** Who played on which side. A state is one. */
export type Sides = Pick<State, 'layout' | 'out' | 'declarer' | 'friend'>;

/** What the formulas take off: 10 of 20 points, 6 of 13 tricks. */
export function halfOf({ points }: Layout): number {
  return points >> 1;
}

/** Taking everything makes any contract, also one above 20. */
export function isMade(layout: Layout, { contract, points }: Pick<Finish, 'contract' | 'points'>): boolean {
  return points >= contract || points === layout.points;
}

/** The unit before any doubling. */
export function baseUnit(options: Options, finish: Finish, layout = layoutOf(options)): number {
  const { contract, points } = finish;
  const extra = points - contract;
  if (!isMade(layout, finish)) {
    if (options.failedUnit === 'paysBack') return contract - halfOf(layout) - extra;
    return options.failedUnit === 'shortfallOrTwenty' && extra <= -10 ? layout.points : -extra;
  }
  switch (options.madeUnit) {
    case 'pointsOverTen':
      return points === layout.points ? points : points - halfOf(layout);
    case 'bidAndExtra':
      return Math.max(0, 2 * (contract - lowestBidIn(options, finish.trump)) + extra);
    case 'extraPlusOne':
      return Math.max(0, extra + 1);
    case 'extra':
      return Math.max(0, extra);
  }
}

/** What the defenders must take for a back run. */
export function backRunAt({ backRun }: Options, contract: number): number {
  return backRun === 'contract' ? contract : backRun === 'ten' ? 10 : 11;
}

export function doublesOf(options: Options, finish: Finish, layout = layoutOf(options)): Double[] {
  const made = isMade(layout, finish);
  const conceded = layout.points - finish.points;
  const doubles: Double[] = [];
  if (options.doubleRun && conceded === 0) doubles.push('run');
  if (options.doubleBackRun && !made && conceded >= backRunAt(options, finish.contract)) doubles.push('backRun');
  if (!made && !options.doublesOnLoss) return doubles;
  if (options.doubleNoTrump && finish.trump === NO_TRUMP) doubles.push('noTrump');
  if (options.doubleOpenSolo && finish.openSolo) doubles.push('openSolo');
  return doubles;
}

/** What each defender pays: negative when the contract fails. */
export function signedUnit(options: Options, finish: Finish, layout = layoutOf(options)): number {
  const unit = baseUnit(options, finish, layout) << doublesOf(options, finish, layout).length;
  return isMade(layout, finish) ? unit : -unit;
}

/** How many units a seat takes when the contract is made. */
export function shareOf(sides: Sides, seat: Seat): number {
  if (seat === sides.declarer) return sides.layout.players - (sides.friend === NOBODY ? 1 : 3);
  return seat === sides.friend ? 1 : isOut(sides, seat) ? 0 : -1;
}

export function scoresFor(options: Options, finish: Finish, sides: Sides): number[] {
  const unit = signedUnit(options, finish, sides.layout);
  // `| 0` turns −0 into 0.
  return seatsAt(sides.layout).map((seat) => (unit * shareOf(sides, seat)) | 0);
}

export function finishOf(state: State): Finish {
  const countsDiscards = state.options.discardsCountFor === 'declarer' && !state.layout.drafts;
  const won = state.points[state.declarer] + (state.friend === NOBODY ? 0 : state.points[state.friend]);
  return {
    contract: state.contract,
    trump: state.trump,
    points: won + (countsDiscards ? countPoints(state.discards) : 0),
    openSolo: state.friendCall === FRIEND_NONE,
  };
}

export function scoresOf(state: State): number[] {
  return state.phase === 'over' ? scoresFor(state.options, finishOf(state), state) : state.points.map(() => 0);
}
