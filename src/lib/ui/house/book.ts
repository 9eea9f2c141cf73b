import type { Game } from '$lib/games/game';
import type { AnyOptions } from '$lib/games/house-rules';

type Words = () => string;

export interface Answer<Value = unknown> {
  value: Value;
  label: Words;
}

export interface Question {
  label: Words;
  note?: Words;
  /** What Korean players call it. The Korean label says it already. */
  term?: string;
}

/** How one option is asked. Without `answers` or `range` it is a switch. */
export interface Control<Value = unknown> extends Question {
  /** Where the value is a list, any of them may be ticked. */
  answers?: readonly Answer<Value>[];
  /** For a number that is typed. */
  range?: readonly [least: number, most: number];
  /** Whether an answer is worth showing beside the other options. */
  offers?(options: AnyOptions, value: Value): boolean;
  /** Sets the option, where others must change with it. */
  set?(options: AnyOptions, value: Value): AnyOptions;
}

export interface Group<Options = AnyOptions> {
  title: Words;
  controls: { [Name in keyof Options]?: Control<Options[Name]> };
}

export interface PresetWords {
  label: Words;
  note: Words;
  /** For the rules of one school or region: where they were taken from. */
  source?: Words;
}

/** One way to seat a number of people. */
export interface TableSize {
  id: string;
  seats: number;
  label: Words;
  note: Words;
}

/** For a game whose rules can be played at several sizes. */
export interface Sizing<Options = AnyOptions> {
  /** In rising order. Of two with as many seats, the usual one is first. */
  all: readonly TableSize[];
  of(options: Options): TableSize;
  resize(options: Options, size: TableSize): Options;
}

/** All that the screens of house rules need of a game. */
export interface RuleBook extends Pick<Game, 'id' | 'parseOptions' | 'conflicts' | 'seats'> {
  presets: Readonly<Record<string, AnyOptions>>;
  presetWords: Readonly<Record<string, PresetWords>>;
  /** The preset that a school's rules are told apart from. */
  standard?: string;
  groups: readonly Group[];
  sizing?: Sizing;
  isMoot?(options: AnyOptions, option: string): boolean;
}

export function numbers(least: number, most: number): Answer<number>[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index).map((value) => ({
    value,
    label: () => String(value),
  }));
}

/** Every option with its control, in the editor's order. */
export function controlsOf({ groups }: RuleBook): Record<string, Control> {
  return Object.assign({}, ...groups.map(({ controls }) => controls));
}

/** The presets that are no one school's. */
export function commonPresets({ presetWords }: RuleBook): [preset: string, words: PresetWords][] {
  return Object.entries(presetWords).filter(([, { source }]) => !source);
}

export function hasSchools({ presetWords }: RuleBook): boolean {
  return Object.values(presetWords).some(({ source }) => source);
}
