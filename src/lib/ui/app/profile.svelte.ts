import { systemRandomBytes } from '$lib/net/platform/system';
import { CURRENT_PROFILE, listProfiles, newProfile, type Profile, type Settings } from '$lib/storage/profiles';
import { newId } from './ids';
import { PERSON_AVATARS } from './players';
import { alreadyReported, shelves } from './store.svelte';

export function freshProfile(): Profile {
  return newProfile(newId(), PERSON_AVATARS[systemRandomBytes(1)[0] % PERSON_AVATARS.length]);
}

/** Whoever is playing on this device. Loaded before any page is shown. */
class CurrentProfile {
  #profile: Profile = $state.raw(freshProfile());

  get id(): string {
    return this.#profile.id;
  }

  get name(): string {
    return this.#profile.name;
  }

  get avatar(): string {
    return this.#profile.avatar;
  }

  get settings(): Settings {
    return this.#profile.settings;
  }

  /** Takes up the profile with this id, or else the one last used. */
  async load(id?: string): Promise<void> {
    try {
      const [all, last] = await Promise.all([listProfiles(shelves.profiles), shelves.values.get(CURRENT_PROFILE)]);
      if (all.length === 0) return await this.#save();
      this.#profile = all.find((stored) => stored.id === (id ?? last)) ?? all[0];
      if (id) await shelves.values.put(CURRENT_PROFILE, this.id);
    } catch {
      alreadyReported();
    }
  }

  change(changes: Partial<Pick<Profile, 'name' | 'avatar'>>): void {
    this.#profile = { ...this.#profile, ...changes };
    void this.#save();
  }

  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.#profile = { ...this.#profile, settings: { ...this.settings, [name]: value } };
    void this.#save();
  }

  /** Remembers what was chosen for a game, under `settings.choices[game]`. */
  choose(game: string, choices: unknown): void {
    this.set('choices', { ...this.settings.choices, [game]: choices });
  }

  #save(): Promise<void> {
    return shelves.profiles.put(this.id, this.#profile).catch(alreadyReported);
  }
}

export const profile = new CurrentProfile();
