import { changedOptions, checkRules, type AnyOptions } from '$lib/games/house-rules';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { MOST_RULES_NAME_LENGTH, tidy } from '$lib/room/text';
import { listRules, saveRules } from '$lib/storage/house-rules';
import { newId } from '../app/ids';
import { profile } from '../app/profile.svelte';
import { alreadyReported, followShelf, shelves } from '../app/store.svelte';
import type { RuleBook } from './book';
import { lastChosen, setChosen } from './chosen';
import type { NamedRules } from './link';
import { loadGame } from '$lib/games/registry';

export interface HouseRules {
  id: string;
  game: string;
  name: string;
  options: AnyOptions;
}

/** The player's house rules. A change shows at once, and is stored behind it. */
class Saved {
  #sets: HouseRules[] = $state.raw([]);
  /** Stored sets that this version cannot read. */
  unreadable = $state(0);

  constructor() {
    followShelf('rules', () => void this.load());
    profile.onSwitch(() => {
      this.#sets = [];
      this.unreadable = 0;
    });
  }

  async load(): Promise<void> {
    const { rules } = shelves;
    const stored = await listRules(rules).catch(alreadyReported);
    const games = await Promise.all((stored?.sets ?? []).map(({ game }) => loadGame(game)));
    if (!stored || rules !== shelves.rules) return;
    this.#sets = stored.sets.flatMap(({ id, game, name, options }, index) => {
      const checked = games[index] && checkRules(games[index], options);
      // An option that a later release added must not be lost by saving the rest.
      if (!checked?.ok || changedOptions(options, checked.value).length > 0) return [];
      return { id, game, name: tidy(name, MOST_RULES_NAME_LENGTH) || m.house_rules(), options: checked.value };
    });
    this.unreadable = stored.unreadable + stored.sets.length - this.#sets.length;
  }

  of(book: RuleBook): HouseRules[] {
    const sets = this.#sets.filter((set) => set.game === book.id);
    return sets.sort((one, other) => one.name.localeCompare(other.name, getLocale(), { numeric: true }));
  }

  withId(id: string | undefined): HouseRules | undefined {
    return this.#sets.find((set) => set.id === id);
  }

  /** The set with just these options. Of several, the one of this name. */
  matching(book: RuleBook, options: unknown, name?: string): HouseRules | undefined {
    const same = this.of(book).filter((set) => changedOptions(set.options, options).length === 0);
    return same.find((set) => set.name === name) ?? same[0];
  }

  /** Stores checked rules, as a new set unless they have an id. A name that is taken gets a number. */
  save({ id = newId(), book, name: wanted, options }: NamedRules & { id?: string }): HouseRules {
    const before = this.withId(id);
    const others = this.#sets.filter((set) => set.id !== id);
    const taken = others.filter((set) => set.game === book.id).map(({ name }) => name);
    const name = freeName(tidy(wanted, MOST_RULES_NAME_LENGTH) || m.house_rules(), taken);
    const set = { id, game: book.id, name, options };
    this.#sets = [...others, set];
    const chosen = lastChosen(book.id);
    if (chosen?.id === id) setChosen(book.id, { ...chosen, name, options });
    const stored = { ...set, savedAt: Date.now() };
    saveRules(shelves.rules, stored, before && { ...stored, name: before.name, options: before.options }).catch(
      alreadyReported,
    );
    return set;
  }

  /** Saves somebody else's rules, unless they are here already. */
  adopt(rules: NamedRules): HouseRules {
    return this.matching(rules.book, rules.options, rules.name) ?? this.save(rules);
  }

  choose({ id, game, name, options }: HouseRules): void {
    setChosen(game, { id, name, options, inUse: true });
    // The set says how many play by it.
    profile.amend(game, { size: null });
  }

  remove({ id, game }: HouseRules): void {
    this.#sets = this.#sets.filter((set) => set.id !== id);
    if (lastChosen(game)?.id === id) setChosen(game, null);
    shelves.rules.remove(id).catch(alreadyReported);
  }
}

function freeName(wanted: string, taken: readonly string[]): string {
  const stem = tidy(wanted.replace(/ \d$/, ''), MOST_RULES_NAME_LENGTH - 4);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}

export const saved = new Saved();
