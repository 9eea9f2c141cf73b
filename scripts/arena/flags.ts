import { parseArgs } from 'node:util';

export const USAGE = `Usage: npm run arena -- [--game NAME] [--rules PRESET|JSON] [--deals N] [--seed N]

  --game   One game. Without it, all of them, or those that have the preset named by --rules.
  --rules  A preset's name, or an object of options for --game. Without it, every preset.
  --deals  Deals for each row, from 2 to 1000000.
  --seed   The same seed gives the same figures. 1 unless given.`;

export interface Flags {
  game?: string;
  /** A preset's name, or an object of options. */
  rules?: unknown;
  deals?: number;
  seed: number;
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
    options: { game: text, rules: text, deals: text, seed: text, help: { type: 'boolean', short: 'h' } },
  });
  return {
    game: values.game?.trim().toLowerCase(),
    rules: values.rules === undefined ? undefined : readRules(values.rules),
    deals: values.deals === undefined ? undefined : wholeNumber('deals', values.deals, 2, 1_000_000),
    seed: wholeNumber('seed', values.seed ?? '1', 0, 2 ** 32 - 1),
    help: values.help ?? false,
  };
}
