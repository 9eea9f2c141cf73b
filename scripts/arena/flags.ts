import { parseArgs } from 'node:util';
import { FEWEST_SEATS, MOST_SEATS } from '$lib/games/mighty/options';

export const USAGE = `Usage: npm run arena -- [--game NAME] [--rules PRESET|JSON] [--level club|expert] [--deals N] [--seed N]
                       [--seats N] [--field NAME] [--work N] [--results FILE] [--bosses]

  --game     One game. Without it, all of them, or those that have the preset named by --rules.
  --rules    The name of a preset or of house rules, or an object of options for --game. Without it, a selection.
  --seats    Mighty at this many seats, from 2 to 7. Without it, the rules' own number.
  --level    Only the rows that measure this level.
  --deals    Deals for each row, from 2 to 1000000.
  --seed     The same seed gives the same figures. 1 unless given.
  --field    Whom Mighty's expert sits among: club, strangers, release (the experts of e07c95a) or itself.
  --work     The expert's samples for an ordinary move, or "usual" for what the app uses. 50 unless given.
  --results  Keeps the expert's finished deals in this file, and takes up from those already there.
  --bosses   Only the bosses of the Duel's campaign, against each starter.`;

const LEVELS = ['club', 'expert'] as const;
const FIELDS = ['club', 'strangers', 'release', 'itself'] as const;
export type FieldName = (typeof FIELDS)[number];

export interface Flags {
  game?: string;
  /** A preset's name, or an object of options. */
  rules?: unknown;
  seats?: number;
  field: FieldName;
  deals?: number;
  seed: number;
  level?: (typeof LEVELS)[number];
  work: number | 'usual';
  results?: string;
  bosses: boolean;
  help: boolean;
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const digits = text.normalize('NFKC').trim();
  if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
  throw new Error(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`);
}

function readRules(text: string): unknown {
  if (!text.trim().startsWith('{')) return text;
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`--rules is not JSON: ${text}`, { cause: error });
  }
}

/** Throws an error that says what is wrong with the flags. */
export function parseFlags(args: string[]): Flags {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      game: text,
      rules: text,
      seats: text,
      field: text,
      deals: text,
      seed: text,
      level: text,
      work: text,
      results: text,
      bosses: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const level = LEVELS.find((name) => name === values.level?.trim().toLowerCase());
  if (values.level !== undefined && !level) throw new Error(`--level is one of: ${LEVELS.join(', ')}.`);
  const field = FIELDS.find((name) => name === (values.field?.trim().toLowerCase() ?? 'club'));
  if (!field) throw new Error(`--field is one of: ${FIELDS.join(', ')}.`);
  const work = values.work?.trim().toLowerCase() ?? '50';
  return {
    level,
    field,
    seats: values.seats === undefined ? undefined : wholeNumber('seats', values.seats, FEWEST_SEATS, MOST_SEATS),
    work: work === 'usual' ? work : wholeNumber('work', work, 1, 1_000_000),
    results: values.results,
    game: values.game?.trim().toLowerCase(),
    rules: values.rules === undefined ? undefined : readRules(values.rules),
    deals: values.deals === undefined ? undefined : wholeNumber('deals', values.deals, 2, 1_000_000),
    seed: wholeNumber('seed', values.seed ?? '1', 0, 2 ** 32 - 1),
    bosses: values.bosses ?? false,
    help: values.help ?? false,
  };
}
