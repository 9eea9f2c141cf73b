import { isSame } from './changes';
import { readProfile, type Profile } from './profiles';

type Fields = Record<string, unknown>;

/** What has an id, such as the chosen house rules, is one thing, and its fields are never mixed with another's. */
const hasFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !('id' in value);

const fieldsOf = ({ name, avatar, settings }: Profile): Fields => ({ name, avatar, settings });
const own = (fields: Fields, name: string): unknown => (Object.hasOwn(fields, name) ? fields[name] : undefined);
const below = (path: string, name: string): string => (path === '' ? name : `${path}/${name}`);

function changedPaths(before: unknown, after: unknown, path = ''): string[] {
  if (!hasFields(after)) return isSame(before, after) ? [] : [path];
  const old = hasFields(before) ? before : {};
  return Object.keys(after).flatMap((name) => changedPaths(own(old, name), after[name], below(path, name)));
}

/** The edited profile, with the time noted for each field that the edit changed. */
export function edited(profile: Profile, edit: (profile: Profile) => Profile, now: number): Profile {
  const next = edit(profile);
  const times = changedPaths(fieldsOf(profile), fieldsOf(next)).map((path) => [path, now]);
  return { ...next, changedAt: { ...profile.changedAt, ...Object.fromEntries(times) } };
}

const allOf = (...lists: unknown[]): unknown[] => [...new Set(lists.filter(Array.isArray).flat())];

/** Fields for which the later change is not the better one. */
const SPECIAL = new Map<string, (local: unknown, other: unknown) => unknown>([
  ['settings/choices/lessons', allOf],
  ['settings/choices/puzzles', allOf],
  ['settings/choices/duel/rungs', (local, other) => Math.max(Number(local) || 0, Number(other) || 0)],
  ['settings/choices/draft/best', (local, other) => (Object(other).wins > (Object(local).wins ?? 0) ? other : local)],
  ['settings/installDismissed', (local) => local],
  ['settings/remindedAt', (local) => local],
]);

/**
 * One person's profile from here and from a backup. Progress goes to the furthest, and any other field to its later
 * change. Where neither has a time, a profile that was made apart from the backup's gives up what it still has as new.
 */
export function mergeProfiles(local: Profile, other: Profile): Profile {
  // Only a damaged profile has no avatar.
  const isApart = local.id !== other.id || local.avatar === '';
  const merge = (here: unknown, there: unknown, usual: unknown, path: string): unknown => {
    if (here === undefined || there === undefined) return here === undefined ? there : here;
    const special = SPECIAL.get(path);
    if (special) return special(here, there);
    if (hasFields(here) && hasFields(there)) {
      return Object.fromEntries(
        Object.keys({ ...here, ...there }).map((name) => [
          name,
          merge(own(here, name), own(there, name), own(Object(usual), name), below(path, name)),
        ]),
      );
    }
    const lead = (other.changedAt[path] ?? 0) - (local.changedAt[path] ?? 0);
    return lead > 0 || (lead === 0 && isApart && isSame(here, usual)) ? there : here;
  };
  // A first avatar is drawn by lot.
  const usual = fieldsOf(readProfile(local.id, { avatar: local.otherIds.includes(other.id) ? '' : local.avatar }));
  const fields = merge(fieldsOf(local), fieldsOf(other), usual, '') as Fields;
  const paths = Object.keys({ ...local.changedAt, ...other.changedAt });
  return readProfile(local.id, {
    ...fields,
    name: fields.name || local.name || other.name,
    otherIds: [...new Set([...local.otherIds, other.id, ...other.otherIds])].filter((id) => id !== local.id),
    changedAt: Object.fromEntries(
      paths.map((path) => [path, Math.max(local.changedAt[path] ?? 0, other.changedAt[path] ?? 0)]),
    ),
  });
}
