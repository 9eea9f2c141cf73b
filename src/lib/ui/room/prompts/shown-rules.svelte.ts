import { profile } from '../../app/profile.svelte';
import type { RuleBook } from '../../house/book';
import { presetIn } from '../../house/words';

interface Rules {
  game: string;
  options: unknown;
}

/** The same for the same rules, in whatever order their options are written. */
export function rulesKey({ game, options }: Rules): string {
  return JSON.stringify([game, Object.entries(options ?? {}).sort(([one], [other]) => (one < other ? -1 : 1))]);
}

/** The house rules that this player has set or been shown since the page was loaded. */
class ShownRules {
  #keys: string[] = $state.raw([]);

  constructor() {
    profile.onSwitch(() => (this.#keys = []));
  }

  add(rules: Rules): void {
    if (!this.#keys.includes(rulesKey(rules))) this.#keys = [...this.#keys, rulesKey(rules)];
  }

  isNews(rules: Rules, book: RuleBook): boolean {
    return !presetIn(book, rules.options) && !this.#keys.includes(rulesKey(rules));
  }
}

export const shownRules = new ShownRules();
