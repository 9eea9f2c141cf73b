import { goto } from '$app/navigation';
import { systemRandomBytes } from '$lib/net/platform/system';
import { edited } from '$lib/storage/profile-fields';
import { CURRENT_PROFILE, hasPlayed, listProfiles, newProfile, readProfile } from '$lib/storage/profiles';
import type { Profile, Settings } from '$lib/storage/profiles';
import { newId } from './ids';
import { PERSON_AVATARS, tidyName } from './players';
import {
  alreadyReported,
  database,
  followShelf,
  forgetUnwritten,
  rereadStore,
  shelves,
  turnShelvesTo,
} from './store.svelte';

const LAST_ID = 'pocket-table-profile';
/** The pages that stay, and show the next profile, when theirs is removed in another tab. */
const FOLLOWING_PAGES = /^#\/(settings|history)?(\?|$)/;

export function freshProfile(): Profile {
  return newProfile(newId(), PERSON_AVATARS[systemRandomBytes(1)[0] % PERSON_AVATARS.length]);
}

/** A browser that refuses the database may refuse this too. */
function withLocalStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** Edits a stored profile. One that has been removed stays so. */
export function editProfile(id: string, edit: (profile: Profile) => Profile, now = Date.now()): Promise<void> {
  return shelves.profiles
    .update(id, (stored) => (stored === undefined ? undefined : edited(readProfile(id, stored), edit, now)))
    .catch(alreadyReported);
}

/** Whoever is playing in this tab. Loaded before any page is shown. */
class CurrentProfile {
  /** For a device that has no profile. */
  readonly #first = freshProfile();
  #profile: Profile = $state.raw(this.#first);
  // Derived, so that a change of a setting does not run again what depends on these alone.
  readonly id: string = $derived(this.#profile.id);
  readonly name: string = $derived(tidyName(this.#profile.name));
  readonly avatar: string = $derived(this.#profile.avatar);
  #all: Profile[] = $state.raw([]);
  /** The id of a profile that was made only because the stored ones could not be read. */
  #standIn: string | null = null;
  readonly #switches = new EventTarget();

  constructor() {
    turnShelvesTo(this.id);
    followShelf('profiles', () => void this.#follow().catch(alreadyReported));
    database.onRecovered = () => void this.#giveWay().catch(alreadyReported).then(rereadStore);
  }

  get settings(): Settings {
    return this.#profile.settings;
  }

  /** Every profile on the device, this one first. */
  get everyone(): Profile[] {
    return [this.#profile, ...this.#all.filter(({ id }) => id !== this.id)];
  }

  /** Takes up the profile with this id, or else the one last used. */
  async load(id?: string): Promise<void> {
    const last = id ?? (await shelves.values.get(CURRENT_PROFILE).catch(alreadyReported));
    const all = await listProfiles(shelves.profiles).catch(alreadyReported);
    this.#all = all ?? [];
    if (all?.length) {
      this.#become(all.find((stored) => stored.id === last) ?? all[0]);
      if (id) await shelves.values.put(CURRENT_PROFILE, this.id).catch(alreadyReported);
      return;
    }
    // Until the store can be read, play goes on under the last profile's id, so that it is theirs once stored.
    const isUnread = !all || database.isMissing;
    const lastId = isUnread ? withLocalStorage((storage) => storage.getItem(LAST_ID)) : null;
    const fresh = { ...this.#first, id: lastId ?? this.#first.id };
    if (isUnread && lastId === null) this.#standIn = fresh.id;
    this.#become(fresh);
    await shelves.profiles.update(fresh.id, (stored) => stored ?? fresh).catch(alreadyReported);
  }

  /** Runs the listener just before another profile takes over, to put away what is this one's. Gives the way to stop. */
  onSwitch(listener: () => void): () => void {
    this.#switches.addEventListener('switch', listener);
    return () => this.#switches.removeEventListener('switch', listener);
  }

  change(changes: Partial<Pick<Profile, 'name' | 'avatar'>>): void {
    this.#edit((profile) => ({ ...profile, ...changes }));
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.#edit((profile) => ({ ...profile, settings: { ...profile.settings, [name]: value } }));
  }

  /** Remembers something under `settings.choices[name]`. */
  choose(name: string, value: unknown): void {
    this.revise(name, () => value);
  }

  /** Sets these fields of `settings.choices[name]`, and leaves the rest as stored. */
  amend(name: string, fields: object): void {
    this.revise(name, (stored) => ({ ...(typeof stored === 'object' && stored), ...fields }));
  }

  /** Works `settings.choices[name]` out from its stored value. `change` may be run again, also on its own result. */
  revise(name: string, change: (stored: unknown) => unknown): void {
    void this.reviseFor(this.id, name, change);
  }

  /** The same for a profile that may no longer be the current one. Settles once it is stored. */
  reviseFor(id: string, name: string, change: (stored: unknown) => unknown): Promise<void> {
    const edit = ({ settings, ...rest }: Profile): Profile => {
      const choices = { ...settings.choices, [name]: change(settings.choices[name]) };
      return { ...rest, settings: { ...settings, choices } };
    };
    if (id === this.id) this.#profile = edit(this.#profile);
    return editProfile(id, edit);
  }

  #edit(edit: (profile: Profile) => Profile): void {
    this.#profile = edit(this.#profile);
    void editProfile(this.id, edit);
  }

  #become(next: Profile): void {
    if (next.id !== this.id) {
      this.#switches.dispatchEvent(new Event('switch'));
      turnShelvesTo(next.id);
    }
    this.#profile = next;
    withLocalStorage((storage) => storage.setItem(LAST_ID, next.id));
  }

  async #follow(): Promise<void> {
    this.#all = await listProfiles(shelves.profiles);
    const stored = this.#all.find(({ id }) => id === this.id);
    if (stored) return void (this.#profile = stored);
    forgetUnwritten(this.id);
    await this.load();
    if (location.hash !== '' && !FOLLOWING_PAGES.test(location.hash)) await goto('#/', { replaceState: true });
  }

  /** A profile that stood in while the store was shut, and was not used, gives way to the stored ones. */
  async #giveWay(): Promise<void> {
    const all = await listProfiles(shelves.profiles);
    const own = all.find(({ id }) => id === this.#standIn);
    this.#standIn = null;
    if (!own || all.length === 1 || Object.keys(own.changedAt).length > 0) return;
    if (!(await hasPlayed(database, own.id))) await shelves.profiles.remove(own.id);
  }
}

export const profile = new CurrentProfile();
