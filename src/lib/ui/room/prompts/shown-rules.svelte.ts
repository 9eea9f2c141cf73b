import { changedOptions } from '$lib/games/house-rules';
import { profile } from '../../app/profile.svelte';
import type { RuleBook } from '../../house/book';
import { nearestAtAnySize, presetIn, presetSized, spelledOut } from '../../house/words';

interface Rules {
  game: string;
  options: unknown;
}

/** The same for the same rules, in whatever order their options are written. */
export function rulesKey({ game, options }: Rules): string {
  return JSON.stringify([game, Object.entries(options ?? {}).sort(([one], [other]) => (one < other ? -1 : 1))]);
}

/** A table that grows or shrinks still plays by the same house rules. */
function keyAtAnySize(rules: Rules, book: RuleBook): string {
  const options = spelledOut(book, rules.options);
  if (!options) return rulesKey(rules);
  const preset = nearestAtAnySize(book, options);
  const changes = changedOptions(presetSized(book, preset, options), options).map((name) => [name, options[name]]);
  return JSON.stringify([rules.game, preset, changes]);
}

/** The house rules that this player has set or been shown since the page was loaded. */
class ShownRules {
  #keys: string[] = $state.raw([]);

  constructor() {
    profile.onSwitch(() => (this.#keys = []));
  }

  add(rules: Rules, book: RuleBook): void {
    const key = keyAtAnySize(rules, book);
    if (!this.#keys.includes(key)) this.#keys = [...this.#keys, key];
  }

  isNews(rules: Rules, book: RuleBook): boolean {
    return !presetIn(book, rules.options) && !this.#keys.includes(keyAtAnySize(rules, book));
  }
}

export const shownRules = new ShownRules();
