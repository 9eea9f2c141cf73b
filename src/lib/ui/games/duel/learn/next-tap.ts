import { ATTACK, END, HAND, MONSTERS, NONE, PASS } from '$lib/games/duel/moves';
import { aimOf, placeAt, placeOf, seatAt, slotAt, slotsOf, verbOf, zoneAt, type Place } from '$lib/games/duel/moves';
import type { DuelView } from '$lib/games/duel/view';
import type { Move } from '$lib/games/game';
import { seenAt } from '../board/seen';
import { cardName } from '../card/card-text';
import { firstUnpicked, part, parts } from '$lib/ui/learn/board-elements';

const DOCK = '[data-dock]';

const confirm = (): Element | null => part(`${DOCK} .btn.go`);
/** Whatever puts down a move that was begun. */
const cancel = (): Element | null => part(`${DOCK} .foot button`);
const cardAt = (place: Place): Element | null =>
  zoneAt(place) === HAND ? parts('.hand [data-card]')[slotAt(place)] : part(`[data-place="${place}"] button`);

function toPick(places: Place[]): Element | null {
  const choices = places.map((place) => part(`[data-pick="${place}"]`));
  if (choices.length === 0 || choices.includes(null)) return cancel();
  return firstUnpicked(choices) ?? confirm();
}

function toAttack(move: Move): Element | null {
  const from = placeOf(move);
  const target =
    aimOf(move) === NONE ? part('[data-direct]') : cardAt(placeAt(1 - seatAt(from), MONSTERS, aimOf(move)));
  return firstUnpicked([cardAt(from), target]) ?? confirm();
}

/** The next pick of an activation that has begun. Where the advice names none, the player picks. */
function toGoOn(begun: string[], moves: readonly Move[]): Element | null {
  if (begun.some((made, index) => index < moves.length && made !== String(moves[index]))) return cancel();
  if (begun.length >= moves.length) return part(`${DOCK} .btn.go:enabled`);
  return firstUnpicked([part(`[data-move="${moves[begun.length]}"]`)]) ?? confirm();
}

export function nextTap(view: DuelView, moves: readonly Move[]): Element | null {
  const [move] = moves;
  const [verb, place] = [verbOf(move), placeOf(move)];
  const opened = part('dialog[open]:has(.stage)');
  if (opened) {
    const card = seenAt(view, place)?.card;
    const isTheCard = card && opened.getAttribute('aria-label') === cardName(card);
    return (isTheCard ? opened.querySelector(`[data-verb="${verb}"]`) : null) ?? opened.querySelector('.close');
  }
  const begun = part('[data-begun]')?.getAttribute('data-begun');
  if (begun) return toGoOn(begun.split(','), moves);
  if (move === PASS) return part(`${DOCK} .pass`);
  if (view.question !== 'act') return toPick([place]);
  if (part('[data-pick]'))
    return toPick(verb === ATTACK ? [] : slotsOf(move).map((slot) => placeAt(seatAt(place), MONSTERS, slot)));
  if (verb === ATTACK) return toAttack(move);
  if (!part(DOCK)) return move === END ? part('.near .bar .btn') : cardAt(place);
  const isTakenUp = cardAt(place)?.getAttribute('aria-pressed') === 'true';
  return (isTakenUp ? part(`${DOCK} [data-verb="${verb}"]`) : null) ?? cancel();
}
