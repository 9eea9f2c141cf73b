import type { KeptHand } from '$lib/records/entry';
import type { Profile } from '../profiles';

/** This device's side of an import. */
export interface Here {
  profiles: Profile[];
  current: Profile;
  /** Whether the current profile has no name, game, match or deck. */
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

export const idsOf = ({ id, otherIds }: Profile): string[] => [id, ...otherIds];

function joined(local: Profile, other: Profile): Profile {
  const otherIds = [...new Set([...local.otherIds, ...idsOf(other)])].filter((id) => id !== local.id);
  return {
    ...local,
    otherIds,
    ...(local.name === '' && other.name !== '' && { name: other.name, avatar: other.avatar }),
  };
}

/** Two people who sat at one table, or who go by different names, are not one. */
function mayBeOne(one: Profile, other: Profile, hands: readonly KeptHand[]): boolean {
  if (one.name !== '' && other.name !== '' && one.name.toLowerCase() !== other.name.toLowerCase()) return false;
  const sits = (hand: KeptHand, profile: Profile): boolean =>
    hand.players.some(({ id }) => idsOf(profile).includes(id));
  return !hands.some((hand) => sits(hand, one) && sits(hand, other));
}

/**
 * Profiles are matched by id. Whoever made the backup is also taken to be whoever imports it, as on a new phone,
 * unless something shows otherwise.
 */
export function placeProfiles(
  here: Here,
  incoming: readonly Profile[],
  makerId: string | null,
  hands: readonly KeptHand[],
): Placing {
  const placing: Placing = { ids: new Map(), changed: [], added: [], currentId: here.current.id };
  const twinOf = (profile: Profile): Profile | undefined =>
    here.profiles.find(({ id }) => id === profile.id) ??
    here.profiles.find((local) => idsOf(local).some((id) => idsOf(profile).includes(id)));
  const isCurrentFree = !incoming.some((profile) => twinOf(profile)?.id === here.current.id);

  for (const profile of incoming) {
    const mayBeCurrent = profile.id === makerId && isCurrentFree;
    const takesOver = mayBeCurrent && here.isBlank;
    const joins = mayBeCurrent && !takesOver && mayBeOne(here.current, profile, hands);
    const local = twinOf(profile) ?? (joins ? here.current : undefined);
    placing.ids.set(profile.id, (local ?? profile).id);
    if (local) placing.changed.push(joined(local, profile));
    else placing.added.push(profile);
    if (takesOver && !local) placing.currentId = profile.id;
  }
  return placing;
}
