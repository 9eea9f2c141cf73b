import { loadGame } from '$lib/games/registry';
import { parseRules } from '$lib/records/replay';
import { describe } from '../../src/cli/language';
import type { Contest, Row } from './contest';
import { duelContest } from './duel';
import { USAGE, parseFlags, type Flags } from './flags';
import { mightyContest } from './mighty';

const CONTESTS: Record<string, Contest> = {
  mighty: mightyContest,
  duel: duelContest,
};

interface Heat {
  title: string;
  contest: Contest;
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
    for (const choice of rules === undefined ? Object.keys(game.presets) : [rules]) {
      const options = parseRules(game, choice);
      const title = `${id}, ${typeof choice === 'string' ? choice : JSON.stringify(choice)}`;
      if (options.ok) heats.push({ title, contest: CONTESTS[id], options: options.value });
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
  for (const { title, contest, options } of flags.help ? [] : await heatsFor(flags)) {
    const deals = flags.deals ?? contest.usualDeals;
    console.log(`${title}: ${deals} deals, seed ${flags.seed}, mean ± 95% interval`);
    for (const row of contest.measure(options, deals, flags.seed)) console.log(writeRow(row));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
