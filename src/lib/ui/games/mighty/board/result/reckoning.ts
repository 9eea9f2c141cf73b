import { ALL_POINTS, countPoints } from '$lib/games/mighty/cards';
import type { Options } from '$lib/games/mighty/options';
import { baseUnit, doublesOf, finishOf, signedUnit, type Double, type Finish } from '$lib/games/mighty/scoring';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { listed } from '$lib/ui/app/formats';
import { anyStateFor } from '../../any-state';
import { ALL_SEATS } from '../places';
import { isAttacker, roleOf } from '../sides';

const DOUBLE_NAMES: Record<Double, () => string> = {
  run: m.double_run,
  backRun: m.double_back_run,
  noTrump: m.no_trump,
  openSolo: m.friend_none,
};

/** Of a hand that is over, when nothing is hidden any more. */
export function finishIn(view: View): Finish {
  return finishOf(anyStateFor(view));
}

/** How the declarer's side came by its points. */
export function pointsSum(view: View, finish: Finish, nameOf: (seat: number) => string): string {
  const parts = ALL_SEATS.filter((seat) => isAttacker(roleOf(view, seat))).map(
    (seat) => `${nameOf(seat)} ${view.points?.[seat]}`,
  );
  const discarded = view.options.discardsCountFor === 'declarer' ? countPoints(view.discards) : 0;
  if (discarded > 0) parts.push(`${m.discards()} ${discarded}`);
  return parts.length > 1 ? `${parts.join(' + ')} = ${finish.points}` : parts[0];
}

function baseUnitLine(options: Options, finish: Finish): string {
  const { contract, points } = finish;
  const unit = baseUnit(options, finish);
  if (points < contract)
    return unit === contract - points ? m.unit_failed({ contract, points, unit }) : m.unit_collapse({ unit });
  switch (options.madeUnit) {
    case 'pointsOverTen':
      return points === ALL_POINTS ? m.unit_run({ unit }) : m.unit_over_ten({ points, unit });
    case 'bidAndExtra':
      return m.unit_bid_and_extra({ over: contract - options.lowestBid, extra: points - contract, unit });
    case 'extra':
    case 'extraPlusOne':
      return m.unit_extra_plus_one({ extra: points - contract, unit });
  }
}

/** How the unit came about, a line for each step. */
export function unitLines(options: Options, finish: Finish): string[] {
  const doubles = doublesOf(options, finish).map((double) => DOUBLE_NAMES[double]());
  const unit = Math.abs(signedUnit(options, finish));
  return [
    baseUnitLine(options, finish),
    ...(doubles.length > 0 ? [m.unit_doubled({ times: 2 ** doubles.length, reasons: listed(doubles), unit })] : []),
  ];
}
