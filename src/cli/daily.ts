import { dayOf } from '$lib/analysis/days';
import { excerpt } from '$lib/core/problem';
import { dailyDeals } from '$lib/games/mighty/daily';
import { m } from '$lib/paraglide/messages';
import { daysMeant } from '$lib/practice/calendar';
import { UsageError, parseCommand } from './usage';

function parseDay(text: string): string {
  const [day, other] = daysMeant(text);
  if (other) throw new UsageError(m.cli_date_ambiguous({ value: excerpt(text), day, other }));
  if (!day) throw new UsageError(m.cli_bad_date({ value: excerpt(text) }));
  return day;
}

export async function daily(args: string[]): Promise<number> {
  // The output is JSON anyway, so `--json` changes nothing.
  const { words, flags } = parseCommand(args, { date: { type: 'string' }, json: { type: 'boolean' } });
  if (words.length > 0) throw new UsageError(m.cli_daily_no_file({ value: excerpt(words[0]) }));
  const day = flags.date === undefined ? dayOf(Date.now()) : parseDay(flags.date);
  for (const deal of dailyDeals(day)) console.log(JSON.stringify(deal));
  return 0;
}
