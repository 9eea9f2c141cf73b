import type { Card } from '$lib/games/duel/card';
import type { DuelEvent } from '$lib/games/duel/events';
import { cardIn } from '$lib/games/duel/pool';
import type { DuelView } from '$lib/games/duel/view';
import type { Seat } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import { cardName, effectText } from '../card/card-text';
import { isFate } from './scenes';
import { seenAt, seenName } from './seen';

export interface ShownLink {
  seat: Seat;
  card: Card;
  effect: number;
  /** Its target, or what became of it. */
  note: string;
  failed: boolean;
}

const FATES: Partial<Record<DuelEvent['type'], () => string>> = {
  resolve: m.duel_resolves,
  countered: m.duel_countered,
  fizzle: m.duel_fizzled,
};

/** What a link does. A spell or trap that is being played brings all its effects with it. */
export function linkText(card: Card, effect: number): string {
  if (card.type === 'monster' || effect > 0) return effectText(card, effect);
  return card.effects.map((_, index) => effectText(card, index)).join(' ');
}

/** The chain as it stands. */
export function openLinks(view: DuelView): ShownLink[] {
  return view.chain.map(({ seat, card, effect, target, countered }, index) => {
    const seen = target === null ? null : seenAt(view, target);
    let note = seen ? `→ ${seenName(seen)}` : '';
    if (index === view.chain.length - 1 && view.question === 'pick')
      note = view.fusing ? `→ ${cardName(cardIn(view, view.fusing.card))}` : m.duel_resolves();
    return { seat, card: cardIn(view, card), effect, note, failed: countered };
  });
}

/** The chain as it stood when `fate` befell its last link. The others resolve later in `events`, or are still open. */
export function linksAt(view: DuelView, events: DuelEvent[], fate: DuelEvent): ShownLink[] {
  const fates = events.slice(events.indexOf(fate)).filter(isFate);
  return Array.from({ length: fate.amount ?? 1 }, (_, index): ShownLink | undefined => {
    const event = fates.find(({ amount }) => amount === index + 1);
    if (!event) return openLinks(view)[index];
    const { type, seat, card = '', effect = 0 } = event;
    const note = event === fate ? (FATES[type]?.() ?? '') : '';
    return { seat, card: cardIn(view, card), effect, note, failed: event === fate && type !== 'resolve' };
  }).filter((link) => link !== undefined);
}
