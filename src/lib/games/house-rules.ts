import type { Game } from './game';
import type { Checked } from '$lib/core/problem';

export type AnyOptions = Readonly<Record<string, unknown>>;

/** Checks the options of a match that has yet to begin. A record or a stored match needs only `parseOptions`. */
export function checkRules(game: Pick<Game, 'parseOptions' | 'conflicts'>, input: unknown): Checked<AnyOptions> {
  const options = game.parseOptions(input);
  if (!options.ok) return options;
  const [conflict] = game.conflicts(options.value);
  return conflict ? { ok: false, problem: conflict.problem } : (options as Checked<AnyOptions>);
}

/** An option's value may be a list. */
export function isSameValue(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The options of `base` that have another value in `options`. */
export function changedOptions(base: AnyOptions, options: unknown): string[] {
  return Object.keys(base).filter(
    (name) => !isSameValue((options as AnyOptions | null | undefined)?.[name], base[name]),
  );
}

/** The name of the preset that differs in the fewest options, the earlier of two that are as near. */
export function nearestPreset<Name extends string>(
  presets: Readonly<Record<Name, AnyOptions>>,
  options: unknown,
): Name {
  const distance = (name: Name): number => changedOptions(presets[name], options).length;
  return (Object.keys(presets) as Name[]).reduce((best, name) => (distance(name) < distance(best) ? name : best));
}
