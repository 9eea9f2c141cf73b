import { m } from '$lib/paraglide/messages';
import { totalOf, type SetResults } from '$lib/practice/sets';
import { signed } from '../../app/formats';
import { DAILY } from '../addresses';
import { linkTo } from '../../app/links';

const MARKS = ['🔻', '⬜', '🟢'];

/** Only how each deal went against the expert: a score's size would give the role away. */
export function dailyText(day: string, { own, pars }: SetResults, streak: number): string {
  const marks = own.map((line, at) => MARKS[1 + Math.sign((line?.score ?? 0) - (pars[at]?.score ?? 0))]).join('');
  const help = own.some((line) => line?.helped) ? ` (${m.stats_aided()})` : '';
  return [
    `Pocket Table · ${m.daily_deals()} ${day}`,
    `${marks} ${m.daily_against_expert({ score: signed(totalOf(own) - totalOf(pars)) })}${help}`,
    ...(streak > 1 ? [m.daily_streak_of({ count: streak })] : []),
    linkTo(`${DAILY}/${day}`),
  ].join('\n');
}
