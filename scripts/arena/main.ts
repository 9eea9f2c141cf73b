import { loadGame } from '$lib/games/registry';
import { parseRules } from '$lib/records/replay';
import { describe } from '../../src/cli/language';
import type { Contest, Row } from './contest';
import { duelContest } from './duel';
import { HOUSE_RULES, RIVALRIES, measureExpert } from './expert';
import { USAGE, parseFlags, type Flags } from './flags';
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

async function heatsFor({ game: wanted, rules }: Flags): Promise<Heat[]> {
  const ids = Object.keys(CONTESTS);
  if (wanted !== undefined && !ids.includes(wanted)) throw new Error(`--game is one of: ${ids.join(', ')}.`);
  if (wanted === undefined && typeof rules === 'object') throw new Error('--rules with options needs --game.');
  const heats: Heat[] = [];
  const refusals: string[] = [];
  for (const id of wanted === undefined ? ids : [wanted]) {
    const game = await loadGame(id);
    if (!game) throw new Error(`There are no rules for ${id}.`);
    const houses = new Map(Object.entries(HOUSE_RULES[id] ?? {}));
    for (const choice of rules === undefined ? [...Object.keys(game.presets), ...houses.keys()] : [rules]) {
      const options = parseRules(game, (typeof choice === 'string' && houses.get(choice)) || choice);
      const title = `${id}, ${typeof choice === 'string' ? choice : JSON.stringify(choice)}`;
      if (options.ok) heats.push({ game: id, title, options: options.value });
      else refusals.push(`--rules for ${id}: ${describe(options.problem)}`);
    }
  }
  if (heats.length === 0) throw new Error(refusals.join('\n'));
  return heats;
}

function writeRow({ label, unit, mean, margin }: Row): string {
  const write = (value: number): string => (unit === 'share' ? `${(100 * value).toFixed(1)}%` : value.toFixed(2));
  const figure = Number.isNaN(margin) ? 'too few hands' : `${write(mean).padStart(6)} ± ${write(margin)}`;
  return `  ${label.padEnd(36)} ${figure}`;
}

try {
  const flags = parseFlags(process.argv.slice(2));
  if (flags.help) console.log(USAGE);
  const results = new Results(flags.results);
  for (const { game, title, options } of flags.help ? [] : await heatsFor(flags)) {
    const { level, seed } = flags;
    if (level !== 'expert') {
      const deals = flags.deals ?? CONTESTS[game].usualDeals;
      console.log(`${title}: ${deals} deals, seed ${seed}, mean ± 95% interval`);
      for (const row of CONTESTS[game].measure(options, deals, seed)) console.log(writeRow(row));
    }
    if (level !== 'club') {
      const rivalry = RIVALRIES[game];
      const deals = flags.deals ?? rivalry.usualDeals;
      const work = flags.work === 'usual' ? rivalry.usualWork : flags.work;
      console.log(
        `${title}: ${deals} deals (${rivalry.describe(deals)}), work ${work}, seed ${seed}, mean ± 95% interval`,
      );
      console.log(writeRow(measureExpert(game, options, { deals, seed, work }, results)));
    }
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
