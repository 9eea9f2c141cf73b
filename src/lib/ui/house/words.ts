import { changedOptions, nearestPreset, type AnyOptions } from '$lib/games/house-rules';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { controlsOf, type Control, type RuleBook } from './book';

export interface Difference {
  control: Control;
  value: string;
  /** The preset's. */
  usual: string;
}

export function valueName(control: Control, value: unknown): string {
  if (typeof value === 'boolean') return value ? m.house_yes() : m.house_no();
  if (Array.isArray(value)) return value.map((one) => valueName(control, one)).join(' · ') || m.house_none();
  const answer = control.answers?.find((one) => one.value === value);
  return answer?.label() ?? Number(value).toLocaleString(getLocale());
}

/** A preset at the size of table that these checked options have. */
export function presetSized({ presets, sizing }: RuleBook, preset: string, options: AnyOptions): AnyOptions {
  return sizing?.resize(presets[preset], sizing.of(options)) ?? presets[preset];
}

/** The preset that checked options are nearest to, whatever size of table it was written for. */
export function nearestAtAnySize(book: RuleBook, options: AnyOptions): string {
  const sized = Object.keys(book.presets).map((preset) => [preset, presetSized(book, preset, options)]);
  return nearestPreset<string>(Object.fromEntries(sized), options);
}

/** In the editor's order. */
export function differencesFrom(book: RuleBook, base: AnyOptions, options: AnyOptions): Difference[] {
  const changed = changedOptions(base, options);
  return Object.entries(controlsOf(book))
    .filter(([name]) => changed.includes(name))
    .map(([name, control]) => ({
      control,
      value: valueName(control, options[name]),
      usual: valueName(control, base[name]),
    }));
}

/** The nearest preset's name, and how checked options differ from it in more than the size of the table. */
export function compare(book: RuleBook, options: AnyOptions): { preset: string; differences: Difference[] } {
  const nearest = nearestAtAnySize(book, options);
  const differences = differencesFrom(book, presetSized(book, nearest, options), options);
  return { preset: book.presetWords[nearest].label(), differences };
}

/** Nothing for the size that the game usually has. */
export function sizeInWords({ presets, sizing }: RuleBook, options: AnyOptions): string[] {
  const size = sizing?.of(options);
  return size && size !== sizing?.of(Object.values(presets)[0]) ? [size.label()] : [];
}

/** Such as "Standard with 2 changes · 3 players", or the preset's name alone. */
export function summarise(book: RuleBook, options: AnyOptions, preset = nearestAtAnySize(book, options)): string {
  const count = changedOptions(presetSized(book, preset, options), options).length;
  const name = book.presetWords[preset].label();
  return [count === 0 ? name : m.house_summary({ preset: name, count }), ...sizeInWords(book, options)].join(' · ');
}

/** Null for options that cannot be read. Those stored before an option was added are filled in. */
export function spelledOut(book: RuleBook, options: unknown): AnyOptions | null {
  const parsed = book.parseOptions(options);
  return parsed.ok ? (parsed.value as AnyOptions) : null;
}

/** The preset that these options are, at any size of table. Undefined under house rules. */
export function presetIn(book: RuleBook, unchecked: unknown): string | undefined {
  const options = spelledOut(book, unchecked);
  if (!options) return undefined;
  const presets = Object.keys(book.presets);
  const equals = (base: AnyOptions): boolean => changedOptions(base, options).length === 0;
  return (
    presets.find((preset) => equals(book.presets[preset])) ??
    presets.find((preset) => equals(presetSized(book, preset, options)))
  );
}

/** Reads a whole number as people type it: with separators, spaces or full-width digits. */
export function readNumber(text: string, [least, most]: readonly [number, number]): number | null {
  const plain = text.normalize('NFKC').trim();
  const number = /^(\d+|\d{1,3}([,. ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, '')) : NaN;
  return number >= least && number <= most ? number : null;
}
