import * as v from 'valibot';
import type { Database } from './database';
import { startingWith, type Shelf } from './shelf';

const flag = (usual: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), usual);

// Each setting falls back by itself, so one bad value costs no other. Unknown ones are kept for a newer release.
const settingsSchema = v.looseObject({
  language: v.fallback(v.nullable(v.picklist(['en', 'ko', 'zh-Hant'])), null),
  botSpeed: v.fallback(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  sound: flag(true),
  vibration: flag(true),
  oneTapPlay: flag(false),
  playForcedCards: flag(false),
  fourColours: flag(false),
  trumpsAt: v.fallback(v.picklist(['right', 'left']), 'right'),
  highCardsAt: v.fallback(v.picklist(['left', 'right']), 'left'),
  felt: v.fallback(v.picklist(['green', 'blue', 'wine', 'slate']), 'green'),
  cardBack: v.fallback(v.picklist(['red', 'blue', 'violet', 'black']), 'red'),
  installDismissed: flag(false),
  /** When a backup was last made, or its reminder put off. */
  remindedAt: v.fallback(v.number(), 0),
  /** What was last chosen beside each game's Play button. The game checks its own. */
  choices: v.fallback(v.record(v.string(), v.unknown()), {}),
});

const profileSchema = v.object({
  id: v.string(),
  /** The ids that this person has on other devices, learnt from their backups. */
  otherIds: v.fallback(v.array(v.string()), () => []),
  /** Empty until the player picks one. */
  name: v.fallback(v.string(), ''),
  avatar: v.fallback(v.string(), ''),
  settings: v.fallback(settingsSchema, () => v.parse(settingsSchema, {})),
  /** When each field was last changed, by its path, such as `settings/sound`. A backup is merged by these. */
  changedAt: v.fallback(v.record(v.string(), v.number()), () => ({})),
});

export type Profile = v.InferOutput<typeof profileSchema>;
export type Settings = Profile['settings'];

export function newProfile(id: string, avatar: string): Profile {
  return v.parse(profileSchema, { id, avatar });
}

/** The key in `values` of the profile that was last in use. */
export const CURRENT_PROFILE = 'profile';

/** A damaged profile keeps its key as its id, and so its games. */
export function readProfile(id: string, stored: unknown): Profile {
  return v.parse(profileSchema, { ...(stored as object), id });
}

export async function listProfiles(profiles: Shelf): Promise<Profile[]> {
  return [...(await profiles.list())].map(([id, stored]) => readProfile(id, stored));
}

/** Whether anything is stored for this profile beside its settings. Undefined where there is no database. */
export function hasPlayed(database: Database, profileId: string): Promise<boolean | undefined> {
  return database.use(async (opened) => {
    const stores = ['hands', 'matches', 'decks', 'rules', 'rooms', 'clubs', 'practice'];
    const keys = await Promise.all(stores.map((name) => opened.getKey(name, startingWith(`${profileId}/`))));
    return keys.some((key) => key !== undefined);
  });
}
