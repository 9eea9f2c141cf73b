import type { Move } from '$lib/games/game';
import { FRIEND_FIRST, FRIEND_LAST, FRIEND_NONE, Kind, argumentOf, kindOf } from '$lib/games/mighty/moves';
import { layoutOf } from '$lib/games/mighty/layout';
import type { View } from '$lib/games/mighty/view';
import { m } from '$lib/paraglide/messages';

/** Whether the declarer holds or has discarded the card called, and so would play alone. */
export function isSecretSolo(view: View, call: Move): boolean {
  return kindOf(call) === Kind.friendCard && [...view.hand, ...view.discards].includes(argumentOf(call));
}

/** What a call means, for the declarer who is about to make it. */
export function friendCallNote(view: View, call: Move): string {
  if (call === FRIEND_FIRST) return m.friend_first_meaning();
  if (call === FRIEND_LAST) return m.friend_last_meaning();
  if (call === FRIEND_NONE) return m.friend_none_meaning({ count: layoutOf(view.options).players - 1 });
  if (kindOf(call) === Kind.friendSeat) return m.friend_seat_meaning();
  return isSecretSolo(view, call) ? m.friend_own_card_meaning() : m.friend_card_meaning();
}
