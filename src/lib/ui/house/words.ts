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

export function valueName({ answers }: Control, value: unknown): string {
  if (typeof value === 'boolean') return value ? m.house_yes() : m.house_no();
  return answers?.find((answer) => answer.value === value)?.label() ?? Number(value).toLocaleString(getLocale());
}

/** The nearest preset, and how checked options differ from it, in the editor's order. */
export function compare(book: RuleBook, options: AnyOptions): { preset: string; differences: Difference[] } {
  const nearest = nearestPreset(book.presets, options);
  const base = book.presets[nearest];
  const changed = changedOptions(base, options);
  const differences = Object.entries(controlsOf(book))
    .filter(([name]) => changed.includes(name))
    .map(([name, control]) => ({
      control,
      value: valueName(control, options[name]),
      usual: valueName(control, base[name]),
    }));
  return { preset: book.presetWords[nearest].label(), differences };
}

/** Such as "Standard with 2 changes", or the preset's name alone. */
export function summarise(book: RuleBook, options: AnyOptions): string {
  const { preset, differences } = compare(book, options);
  return differences.length === 0 ? preset : m.house_summary({ preset, count: differences.length });
}

/** Undefined under house rules. */
export function presetIn({ presets }: RuleBook, options: unknown): string | undefined {
  return Object.keys(presets).find((name) => changedOptions(presets[name], options).length === 0);
}

/** Reads a whole number as people type it: with separators, spaces or full-width digits. */
export function readNumber(text: string, [least, most]: readonly [number, number]): number | null {
  const plain = text.normalize('NFKC').trim();
  const number = /^(\d+|\d{1,3}([,. ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, '')) : NaN;
  return number >= least && number <= most ? number : null;
}
