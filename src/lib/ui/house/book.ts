import type { Game } from '$lib/games/game';
import type { AnyOptions } from '$lib/games/house-rules';

type Words = () => string;

export interface Answer<Value = unknown> {
  value: Value;
  label: Words;
}

interface Question {
  label: Words;
  note?: Words;
  /** What Korean players call it. The Korean label says it already. */
  term?: string;
}

/** How one option is asked. Without `answers` or `range` it is a switch. */
export interface Control<Value = unknown> extends Question {
  answers?: readonly Answer<Value>[];
  /** For a number that is typed. */
  range?: readonly [least: number, most: number];
}

export interface Group<Options = AnyOptions> {
  title: Words;
  controls: { [Name in keyof Options]?: Control<Options[Name]> };
}

/** All that the screens of house rules need of a game. */
export interface RuleBook extends Pick<Game, 'id' | 'parseOptions' | 'conflicts'> {
  presets: Readonly<Record<string, AnyOptions>>;
  presetWords: Readonly<Record<string, { label: Words; note: Words }>>;
  groups: readonly Group[];
}

export function numbers(least: number, most: number): Answer<number>[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index).map((value) => ({
    value,
    label: () => String(value),
  }));
}

export function named<Value extends string>(labels: Record<Value, Words>): Answer<Value>[] {
  return Object.entries<Words>(labels).map(([value, label]) => ({ value: value as Value, label }));
}

/** Every option with its control, in the editor's order. */
export function controlsOf({ groups }: RuleBook): Record<string, Control> {
  return Object.assign({}, ...groups.map(({ controls }) => controls));
}
