import type { Options } from '$lib/games/mighty/options';
import { atSeats } from '$lib/games/mighty/presets';
import { loadGame } from '$lib/games/registry';
import { parseRules } from '$lib/records/replay';
import { describe } from '../../src/cli/language';
import type { Contest, Row } from './contest';
import { duelContest } from './duel';
import { measureBosses } from './duel-campaign';
import { TRIALS, measureExpert } from './expert';
import { USAGE, parseFlags, type Flags } from './flags';
import { HOUSE_RULES } from './house-rules';
import { mightyContest } from './mighty';
import { Results } from './results';

const CONTESTS: Record<string, Contest> = {
  mighty: mightyContest,
  duel: duelContest,
};

interface Heat {
  game: string;
  title: string;
  options: unknown;
}

/** The rules that are measured unless one is named. Mighty's many other presets differ little to a bot. */
function usualRules(id: string, presets: string[], { seats, field }: Flags): unknown[] {
  if (id !== 'mighty') return presets;
  if (seats !== undefined || field !== 'club') return ['nts', 'standard'];
  return ['nts', 'standard', ...[2, 3, 4, 6, 7].map((seats) => ({ seats })), ...Object.keys(HOUSE_RULES[id] ?? {})];
}

async function heatsFor(flags: Flags): Promise<Heat[]> {
  const { rules, seats } = flags;
  const ids = Object.keys(CONTESTS);
  const needsMighty = seats !== undefined || flags.field !== 'club';
  const wanted = flags.game ?? (needsMighty ? 'mighty' : undefined);
  if (wanted !== undefined && !ids.includes(wanted)) throw new Error(`--game is one of: ${ids.join(', ')}.`);
  if (needsMighty && wanted !== 'mighty') throw new Error('--seats and --field are for Mighty.');
  if (wanted === undefined && typeof rules === 'object') throw new Error('--rules with options needs --game.');
  const heats: Heat[] = [];
  const refusals: string[] = [];
  for (const id of wanted === undefined ? ids : [wanted]) {
    const game = await loadGame(id);
    if (!game) throw new Error(`There are no rules for ${id}.`);
    const houses = new Map(Object.entries(HOUSE_RULES[id] ?? {}));
    for (const choice of rules === undefined ? usualRules(id, Object.keys(game.presets), flags) : [rules]) {
      const options = parseRules(game, (typeof choice === 'string' && houses.get(choice)) || choice);
      const title = `${id}, ${typeof choice === 'string' ? choice : JSON.stringify(choice)}`;
      if (!options.ok) refusals.push(`--rules for ${id}: ${describe(options.problem)}`);
      else if (seats === undefined) heats.push({ game: id, title, options: options.value });
      else
        heats.push({ game: id, title: `${title}, ${seats} seats`, options: atSeats(options.value as Options, seats) });
    }
  }
  if (heats.length === 0) throw new Error(refusals.join('\n'));
  return heats;
}

function writeRow({ label, unit, mean, margin }: Row): string {
  const write = (value: number): string => (unit === 'share' ? `${(100 * value).toFixed(1)}%` : value.toFixed(2));
  const figure = Number.isNaN(margin) ? 'too few hands' : `${write(mean).padStart(6)} ± ${write(margin)}`;
  return `  ${label.padEnd(40)} ${figure}`;
}

function printBosses({ level, deals = TRIALS.duel.usualDeals, seed, work }: Flags): void {
  const samples = level === 'club' ? undefined : work === 'usual' ? TRIALS.duel.usualWork : work;
  console.log(
    `bosses, ${samples ? `work ${samples}` : 'no expert'}: ${deals} deals, seed ${seed}, mean ± 95% interval`,
  );
  for (const row of measureBosses(deals, seed, samples)) console.log(writeRow(row));
}

try {
  const flags = parseFlags(process.argv.slice(2));
  if (flags.help) console.log(USAGE);
  else if (flags.bosses) printBosses(flags);
  const results = new Results(flags.results);
  for (const { game, title, options } of flags.help || flags.bosses ? [] : await heatsFor(flags)) {
    const { level, seed, field } = flags;
    if (level === 'club' || (level === undefined && field === 'club')) {
      const deals = flags.deals ?? CONTESTS[game].usualDeals;
      console.log(`${title}: ${deals} deals, seed ${seed}, mean ± 95% interval`);
      for (const row of CONTESTS[game].measure(options, deals, seed)) console.log(writeRow(row));
    }
    if (level !== 'club') {
      const deals = flags.deals ?? TRIALS[game].usualDeals;
      const work = flags.work === 'usual' ? TRIALS[game].usualWork : flags.work;
      console.log(`${title}: ${deals} deals, work ${work}, seed ${seed}, mean ± 95% interval`);
      for (const row of await measureExpert(game, options, { deals, seed, work, field }, results))
        console.log(writeRow(row));
    }
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
