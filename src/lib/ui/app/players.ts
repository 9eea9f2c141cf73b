import { m } from '$lib/paraglide/messages';
import type { Player } from '$lib/records/played-hand';
import { tidy } from '$lib/room/text';
import type { Seat } from '$lib/games/game';

export const MAX_NAME_LENGTH = 20;
const LONGEST_STORED_NAME = 64;

/** Each has a picture in static/avatars, and a name for whoever has picked none. */
const AVATARS = {
  fox: { colour: '#ffb877', name: m.avatar_fox },
  rabbit: { colour: '#f7b3cb', name: m.avatar_rabbit },
  bear: { colour: '#a9d6ff', name: m.avatar_bear },
  owl: { colour: '#cdbaff', name: m.avatar_owl },
  deer: { colour: '#b9e59c', name: m.avatar_deer },
  wolf: { colour: '#f3df8d', name: m.avatar_wolf },
  tiger: { colour: '#ffab9c', name: m.avatar_tiger },
  penguin: { colour: '#9fe6dc', name: m.avatar_penguin },
  cat: { colour: '#e9c3a6', name: m.avatar_cat },
  panda: { colour: '#f1f0e6', name: m.avatar_panda },
  frog: { colour: '#84d9a3', name: m.avatar_frog },
  turtle: { colour: '#a9b8ff', name: m.avatar_turtle },
  bolt: { colour: '#c6d0d2', name: m.avatar_bolt },
  gizmo: { colour: '#b5d8f0', name: m.avatar_gizmo },
  pixel: { colour: '#e6c8ee', name: m.avatar_pixel },
  cog: { colour: '#e3d6a8', name: m.avatar_cog },
  rivet: { colour: '#f0c4b4', name: m.avatar_rivet },
  servo: { colour: '#bfe3cd', name: m.avatar_servo },
};
type AvatarId = keyof typeof AVATARS;

export const BOT_AVATARS: readonly AvatarId[] = ['bolt', 'gizmo', 'pixel', 'cog', 'rivet', 'servo'];
export const PERSON_AVATARS = (Object.keys(AVATARS) as AvatarId[]).filter((id) => !BOT_AVATARS.includes(id));

/** An unknown avatar, as from a newer release, is drawn as the first. */
export function avatarOf(id: string): { picture: string; colour: string; name: () => string } {
  const known = Object.hasOwn(AVATARS, id) ? (id as AvatarId) : 'fox';
  return { picture: `avatars/${known}.png`, ...AVATARS[known] };
}

export function nameOf(player: Pick<Player, 'name' | 'avatar'>): string {
  return tidy(player.name, LONGEST_STORED_NAME) || avatarOf(player.avatar).name();
}

/** The nth bot of a table. It has no name of its own, so each player reads it in their language. */
export function botPlayer(index: number, level: string): Player {
  return { id: `bot-${index}`, name: '', avatar: BOT_AVATARS[index % BOT_AVATARS.length], bot: level };
}

export function tidyName(text: string): string {
  const words = text
    .normalize('NFC')
    .replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069\s]+/gu, ' ')
    .trim();
  return [...words].slice(0, MAX_NAME_LENGTH).join('');
}

export function levelName(level: string): string {
  return level === 'novice' ? m.level_novice() : level === 'club' ? m.level_club() : m.level_expert();
}

/** One person at a table of bots, who take their names in order from the next seat on. */
export function amongBots(person: Player, seat: Seat, seats: number, level: string): Player[] {
  return Array.from({ length: seats }, (_, at) =>
    at === seat ? person : botPlayer((at - seat - 1 + seats) % seats, level),
  );
}
