import { GUEST, type Player } from '$lib/records/played-hand';
import { nameOf, PERSON_AVATARS, tidyName } from '$lib/ui/app/players';

type Owner = Pick<Player, 'id' | 'name' | 'avatar'>;

const keyOf = (name: string): string => name.normalize('NFKC').toLowerCase();

/**
 * The two who typed these names. Whoever goes by the owner's name is the owner, and so is a first player who gave none, or
 * whose profile has none. Anyone else is known by name, so that History adds up their duels.
 */
export function peopleNamed(typed: string[], owner: Owner): Player[] {
  const names = typed.map(tidyName);
  const named = owner.name ? names.findIndex((name) => keyOf(name) === keyOf(owner.name)) : 0;
  const ownSeat = named < 0 && names[0] === '' ? 0 : named;
  const avatars = PERSON_AVATARS.filter((avatar) => avatar !== owner.avatar);
  return names.map((name, seat) =>
    seat === ownSeat
      ? { id: owner.id, name: name || owner.name, avatar: owner.avatar, bot: null }
      : { id: GUEST + (keyOf(name).slice(0, 64) || `#${seat}`), name, avatar: avatars[1 - seat], bot: null },
  );
}

/** The cover could not say whose turn it is. */
export function areNamesakes([one, other]: Player[]): boolean {
  return one.id === other.id || keyOf(nameOf(one)) === keyOf(nameOf(other));
}
