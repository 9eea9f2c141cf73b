import type { Seat } from '$lib/games/game';
import { layoutOf } from '$lib/games/mighty/layout';
import { lowestBidIn, type Options } from '$lib/games/mighty/options';
import { baseUnit, doublesOf, halfOf, isMade, signedUnit, type Double, type Finish } from '$lib/games/mighty/scoring';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';
import { listed } from '$lib/ui/app/formats';
import { discardedPoints } from '../sides';

const DOUBLE_NAMES: Record<Double, () => string> = {
  run: m.double_run,
  backRun: m.double_back_run,
  noTrump: m.no_trump,
  openSolo: m.friend_none,
};

/** How the declarer's side came by its points. Empty where there is nothing to add up. */
export function pointsSum(view: View, finish: Finish, nameOf: (seat: Seat) => string): string {
  const seats = [view.declarer, view.friend].filter((seat) => typeof seat === 'number');
  const parts = seats.map((seat) => `${nameOf(seat)} ${view.points?.[seat]}`);
  const discarded = view.options.discardsCountFor === 'declarer' ? discardedPoints(view) : 0;
  if (discarded > 0) parts.push(`${m.discards()} ${discarded}`);
  return parts.length > 1 ? `${parts.join(' + ')} = ${finish.points}` : '';
}

/** The sum that gives the unit before any doubling, and what it comes to. Null where the unit is a flat one. */
function sumOf(options: Options, { contract, points, trump }: Finish): [string, number] | null {
  const layout = layoutOf(options);
  const half = halfOf(layout);
  const [taken, owed] = [m.unit_taken({ count: points }), m.unit_contract({ count: contract })];
  if (!isMade(layout, { contract, points })) {
    const short = contract - points;
    if (options.failedUnit === 'paysBack')
      return [`(${owed} − ${half}) + ${m.unit_short({ count: short })}`, contract - half + short];
    return options.failedUnit === 'shortfallOrTwenty' && short >= 10 ? null : [`${owed} − ${taken}`, short];
  }
  const extra = points - contract;
  switch (options.madeUnit) {
    case 'pointsOverTen':
      return points === layout.points ? null : [`${taken} − ${half}`, points - half];
    case 'extra':
      return [`${taken} − ${owed}`, extra];
    case 'extraPlusOne':
      return [`${taken} − ${owed} + 1`, extra + 1];
    case 'bidAndExtra': {
      const lowest = lowestBidIn(options, trump);
      const over = `2 × (${owed} − ${m.unit_lowest({ count: lowest })})`;
      return [`${over} + (${taken} − ${contract})`, 2 * (contract - lowest) + extra];
    }
  }
}

/** How the unit came about, a line for each step. */
export function unitLines(options: Options, finish: Finish): string[] {
  const base = baseUnit(options, finish);
  const sum = sumOf(options, finish);
  const flat = isMade(layoutOf(options), finish) ? m.unit_run : m.unit_collapse;
  const lines: string[] = [
    sum ? m.unit_sum({ sum: sum[0], unit: String(sum[1]).replace('-', '−') }) : flat({ unit: base }),
  ];
  if (sum && sum[1] < 0) lines.push(m.unit_at_least_zero());
  const doubles = doublesOf(options, finish).map((double) => DOUBLE_NAMES[double]());
  const unit = Math.abs(signedUnit(options, finish));
  if (doubles.length > 0) lines.push(m.unit_doubled({ times: 2 ** doubles.length, reasons: listed(doubles), unit }));
  return lines;
}
