import { m } from '$lib/paraglide/messages';
import type { ChatLine } from '$lib/room/chat';
import { nameOf } from '../../app/players';

/** What was said. Null for a line that only tells who came or went. */
export function speechOf(line: ChatLine): string | null {
  return line.kind === 'text' ? line.text : line.kind === 'reaction' ? line.reaction : null;
}

export function noticeOf({ kind, person }: ChatLine): string {
  const name = nameOf(person);
  return kind === 'arrived'
    ? m.room_arrived({ name })
    : kind === 'left'
      ? m.room_left({ name })
      : m.room_was_removed({ name });
}
