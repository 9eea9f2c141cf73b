import { m } from '$lib/paraglide/messages';
import { saved } from '../house/saved.svelte';
import type { LoadedHistory } from './game-histories';
import { gameName } from './words';

/** A scale goes by the first rules that score on it: these, then a preset, then the player's own. */
export function scaleName(
  scale: string,
  { book, nameScale }: LoadedHistory,
  first: readonly { name?: string; options: unknown }[] = [],
): string {
  if (!nameScale) return gameName(book.id);
  const presets = Object.entries(book.presets).map(([id, options]) => ({
    name: book.presetWords[id]?.label(),
    options,
  }));
  const known = [...first, ...presets, ...saved.of(book)].flatMap(({ name, options }) => {
    const checked = book.parseOptions(options);
    return name && checked.ok ? { name, options: checked.value } : [];
  });
  return nameScale(scale, known, m.house_rules());
}

/** Numbers the names that would read the same. */
export function toldApart(names: readonly string[]): string[] {
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier === 0 ? name : `${name} (${earlier + 1})`;
  });
}
