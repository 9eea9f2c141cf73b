import { parseArgs, type ParseArgsConfig } from 'node:util';
import { excerpt } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';

/** A mistake that the user can mend. It is printed as one line, and the exit code is 1. */
export class UsageError extends Error {}

type Flags = NonNullable<ParseArgsConfig['options']>;
type Values<Given extends Flags> = ReturnType<typeof parseArgs<{ options: Given }>>['values'];

/** Fifty times the expert's usual work, or more. */
export const MOST_WORK = 100_000;

/** Reads the flags of a command, and its other words. */
export function parseCommand<Given extends Flags>(
  args: string[],
  options: Given,
): { words: string[]; flags: Values<Given> } {
  const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) throw new UsageError(m.cli_unknown_flag({ flag: excerpt(token.rawName) }));
    const needsValue = options[token.name].type === 'string';
    if (needsValue === (token.value === undefined)) throw new UsageError(m.cli_bad_flag({ flag: token.rawName }));
  }
  const { values } = parseArgs({ args, options, strict: false });
  return { words: positionals, flags: values as Values<Given> };
}

/** Reads the flags and the one FILE of a command. */
export function parseFileCommand<Given extends Flags>(
  args: string[],
  options: Given,
): { file: string; flags: Values<Given> } {
  const { words, flags } = parseCommand(args, options);
  if (words.length !== 1) throw new UsageError(m.cli_one_file());
  return { file: words[0], flags };
}

export function parseWholeNumber(flag: string, text: string, least: number, most = Infinity): number {
  const digits = text.normalize('NFKC').trim();
  if (/^\d+$/.test(digits) && Number(digits) > most) {
    throw new UsageError(m.cli_number_too_large({ flag, most, value: excerpt(text) }));
  }
  if (/^\d{1,15}$/.test(digits) && Number(digits) >= least) return Number(digits);
  throw new UsageError(m.cli_bad_number({ flag, least, value: excerpt(text) }));
}
