import { foldName } from '$lib/club/roster';
import type { KeptHand } from '$lib/records/entry';
import { mergeProfiles } from '../profile-fields';
import type { Profile } from '../profiles';

/** This device's side of an import. */
export interface Here {
  profiles: Profile[];
  current: Profile;
  /** Whether the current profile has no name, game, match, deck or room. */
  isBlank: boolean;
}

/** Where the profiles of a backup go. */
export interface Placing {
  /** The id here, by the id in the file. */
  ids: Map<string, string>;
  /** To be stored. */
  changed: Profile[];
  added: Profile[];
  /** The profile to go on with. If it is another, the current one was blank and gives way. */
  currentId: string;
}

/** The backup's maker may be one of these profiles, or somebody else. Only the player knows. */
export interface WhoseQuestion {
  maker: Profile;
  candidates: Profile[];
}

export const idsOf = ({ id, otherIds }: Profile): string[] => [id, ...otherIds];

const areNamesakes = (one: Profile, other: Profile): boolean =>
  foldName(one.name) !== '' && foldName(one.name) === foldName(other.name);

function haveMet(one: Profile, other: Profile, hands: readonly KeptHand[]): boolean {
  const sits = (hand: KeptHand, profile: Profile): boolean =>
    hand.players.some(({ id }) => idsOf(profile).includes(id));
  return hands.some((hand) => sits(hand, one) && sits(hand, other));
}

/**
 * A merge cannot be undone, so it takes the same id, the current profile's name, a blank profile, or the player's word.
 * `owner` is that word: the id of the profile here that made the backup, or null for none of them.
 */
export function placeProfiles(
  { profiles, current, isBlank }: Here,
  incoming: readonly Profile[],
  { makerId, hands, owner }: { makerId: string | null; hands: readonly KeptHand[]; owner?: string | null },
): Placing | WhoseQuestion {
  const homes = new Map<Profile, Profile>();
  const isFree = (local: Profile): boolean => ![...homes.values()].includes(local);
  const mayBe = (local: Profile, profile: Profile): boolean =>
    !homes.has(profile) && isFree(local) && !haveMet(local, profile, hands);
  const maker = incoming.find(({ id }) => id === makerId);

  for (const profile of incoming) {
    const twin =
      profiles.find(({ id }) => id === profile.id) ??
      profiles.find((local) => idsOf(local).some((id) => idsOf(profile).includes(id)));
    if (twin) homes.set(profile, twin);
  }
  for (const profile of maker ? [maker, ...incoming] : incoming)
    if (areNamesakes(current, profile) && mayBe(current, profile)) homes.set(profile, current);

  let heir: Profile | undefined;
  if (maker && !homes.has(maker)) {
    const candidates = profiles.filter((local) => mayBe(local, maker));
    const hasNamesake = candidates.some((local) => areNamesakes(local, maker));
    const home = candidates.find(({ id }) => id === owner);
    if (isBlank && isFree(current) && !hasNamesake) heir = maker;
    else if (owner === undefined && (hasNamesake || candidates.includes(current))) return { maker, candidates };
    else if (home) homes.set(maker, home);
  }

  const placing: Placing = { ids: new Map(), changed: [], added: [], currentId: heir?.id ?? current.id };
  for (const profile of incoming) {
    const home = homes.get(profile);
    placing.ids.set(profile.id, (home ?? profile).id);
    if (home) placing.changed.push(mergeProfiles(home, profile));
    // Even a blank profile may have finished a lesson, or chosen a language.
    else if (profile === heir)
      placing.added.push({ ...mergeProfiles(current, profile), id: profile.id, otherIds: profile.otherIds });
    else placing.added.push(profile);
  }
  return placing;
}
