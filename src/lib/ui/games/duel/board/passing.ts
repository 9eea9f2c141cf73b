import type { DuelView } from '$lib/games/duel/view';
import { chainedEffect } from '$lib/games/duel/card';
import { cardIn } from '$lib/games/duel/pool';

// Among people, how long a player takes to pass must tell nothing. So these read only what both players can see.

const PASS_SECONDS = 8;
/** Effects that are set off come many to a turn. */
const PASS_SECONDS_AFTER_TRIGGER = 5;

/** Whether anyone can see that the seat which is asked to respond has no card to do it with. */
export function plainlyCannotRespond({ question, toMove, active, sides }: DuelView): boolean {
  if (question !== 'respond' || toMove === null) return false;
  const { spells, handSize } = sides[toMove];
  const mayPlayFromHand = toMove === active && handSize > 0 && spells.includes(null);
  return !mayPlayFromHand && !spells.some((spell) => spell?.stage === 'set');
}

export function secondsToRespond(view: DuelView): number {
  const link = view.chain.at(-1);
  const isTrigger = link && chainedEffect(cardIn(view, link.card), link.effect)?.type === 'triggered';
  return isTrigger ? PASS_SECONDS_AFTER_TRIGGER : PASS_SECONDS;
}
