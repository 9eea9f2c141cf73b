import { cardIn } from '$lib/games/duel/pool';
import { m } from '$lib/paraglide/messages';
import type { ShownLink } from './ChainStack.svelte';
import type { Controls } from './controls.svelte';
import { seenAt, seenName } from './seen';

const FATES: Record<string, (() => string) | undefined> = {
  resolve: () => '',
  countered: m.duel_countered,
  fizzle: m.duel_fizzled,
};

/** The chain as it stands. */
export function openLinks({ view, live }: Controls): ShownLink[] {
  return view.chain.map(({ seat, card, target, countered }) => {
    const seen = target === null ? null : seenAt(view, target);
    const note = seen ? `→ ${seenName(seen)}` : '';
    return { card: cardIn(view, card), holder: live.nameOf(seat), note, failed: countered };
  });
}

/** The links that the last move resolved, first link first. A player's own lone card needs no showing. */
export function resolvedLinks({ view, live }: Controls): ShownLink[] {
  const events = live.snapshot.events.filter(({ type }) => FATES[type]).reverse();
  if (events.length === 1 && events[0].seat === view.seat && events[0].type === 'resolve') return [];
  return events.map(({ type, seat, card = '' }) => ({
    card: cardIn(view, card),
    holder: live.nameOf(seat),
    note: FATES[type]?.() ?? '',
    failed: type !== 'resolve',
  }));
}
