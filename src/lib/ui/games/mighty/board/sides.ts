import type { Seat } from '$lib/games/game';
import { countPoints } from '$lib/games/mighty/cards';
import { layoutOf } from '$lib/games/mighty/layout';
import { Kind, kindOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';

export type Role = 'declarer' | 'friend' | 'defender' | 'unknown' | 'out';

/** As far as the viewer can know. */
export function roleOf(view: View, seat: Seat): Role {
  if (view.out.includes(seat)) return 'out';
  if (seat === view.declarer) return 'declarer';
  if (seat === view.friend) return 'friend';
  const lacksCalledCard = seat === view.seat && view.friendCall !== null && kindOf(view.friendCall) === Kind.friendCard;
  return view.friend !== 'unknown' || lacksCalledCard ? 'defender' : 'unknown';
}

export function isAttacker(role: Role): boolean {
  return role === 'declarer' || role === 'friend';
}

/** The points among the discards that the viewer has seen. Where tricks are counted, they are worth nothing. */
export function discardedPoints({ options, discards }: Pick<View, 'options' | 'discards'>): number {
  return layoutOf(options).drafts ? 0 : countPoints(discards);
}

/** The points that the viewer knows each side to have. Those of a seat that has not shown its side are `open`. */
export function pointsBySide(view: View): { attack: number; defence: number; open: number } {
  const totals = { attack: 0, defence: 0, open: 0 };
  if (view.points === null) return totals;
  view.points.forEach((points, seat) => {
    const role = roleOf(view, seat);
    totals[role === 'unknown' ? 'open' : isAttacker(role) ? 'attack' : 'defence'] += points;
  });
  totals[view.options.discardsCountFor === 'declarer' ? 'attack' : 'defence'] += discardedPoints(view);
  return totals;
}
