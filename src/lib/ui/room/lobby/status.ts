import { m } from '$lib/paraglide/messages';
import type { OpenRoom, RoomMember } from '$lib/room/snapshot';
import type { IconName } from '../../kit/icons';

export interface StatusLine {
  icon: IconName;
  text: string;
  tone: 'gold' | 'good' | 'def' | 'muted';
}

/** What a member is doing, in the words of the member list. */
export function statusOf({ device, status, wish }: RoomMember, room: OpenRoom): StatusLine {
  if (status === 'away') return { icon: 'clock', text: m.room_status_away(), tone: 'muted' };
  if (status === 'playing') return { icon: 'play', text: m.room_status_playing(), tone: 'def' };
  if (status === 'watching') return { icon: 'eye', text: m.watching(), tone: 'def' };
  if (wish) return { icon: 'search', text: m.room_status_looking(), tone: 'gold' };
  return { icon: room.seating.seats.includes(device) ? 'check' : 'person', text: m.room_status_idle(), tone: 'good' };
}
