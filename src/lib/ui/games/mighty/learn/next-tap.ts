import type { Move } from '$lib/games/game';
import {
  KEEP,
  Kind,
  PASS,
  REDEAL,
  TAKE_OPEN,
  argumentOf,
  cardPlayed,
  kindOf,
  numberOf,
  trumpOf,
} from '$lib/games/mighty/moves';
import { writeCard } from '$lib/games/mighty/notation';
import { trumpsUnder } from '$lib/games/mighty/options';
import type { View } from '$lib/games/mighty/view';
import { waysToPlay } from '../board/controls.svelte';
import { firstUnpicked, part, parts } from '$lib/ui/learn/board-elements';

const ACTIONS = '[data-testid=actions]';

const inHand = (card: number): Element | null => part(`[data-card=${writeCard(card)}]`);
const confirm = (): Element | null => part(`${ACTIONS} .btn.go`);
const trumpButton = (view: View, move: Move): Element =>
  parts(`${ACTIONS} [role=group] button`)[trumpsUnder(view.options).indexOf(trumpOf(move))];

function toPlay(view: View, move: Move): Element | null {
  const card = inHand(cardPlayed(move));
  const way = parts('.ways button')[waysToPlay(view, cardPlayed(move)).indexOf(move)];
  return way && !firstUnpicked([card]) ? way : card;
}

function toBid(view: View, move: Move): Element | null {
  const numbers = parts(`${ACTIONS} .numbers button`);
  const number = numbers.find((button) => Number(button.textContent) === numberOf(move));
  // The last button turns to the other numbers.
  return firstUnpicked([trumpButton(view, move), number]) ?? (number ? null : numbers.at(-1)) ?? confirm();
}

function toExchange(view: View, moves: readonly Move[]): Element | null {
  const contract = moves[moves.length - 1];
  const discards = moves.slice(0, -1).map((move) => inHand(argumentOf(move)));
  const stray = parts('[data-card][aria-pressed=true]').find((card) => !discards.includes(card));
  const trump = trumpButton(view, contract);
  const shortBy = numberOf(contract) - Number(/\d+/.exec(trump?.textContent ?? ''));
  const stepper = shortBy === 0 ? null : parts(`${ACTIONS} .tap`)[Number(shortBy > 0)];
  return stray ?? firstUnpicked([...discards, trump]) ?? stepper ?? confirm();
}

export function nextTap(view: View, moves: readonly Move[]): Element | null {
  const [move] = moves;
  if (view.phase === 'tricks') return toPlay(view, move);
  if (view.phase === 'draft') return part(`[data-take=${move === TAKE_OPEN ? 'open' : 'blind'}]`);
  if (move === PASS || move === KEEP) return part(`${ACTIONS} .btn`);
  if (move === REDEAL) return confirm();
  if (kindOf(move) === Kind.bid || kindOf(move) === Kind.run) return toBid(view, move);
  if (view.phase !== 'friend' && view.phase !== 'kill') return toExchange(view, moves);
  return firstUnpicked([part(`[data-call="${move}"]`) ?? part(`${ACTIONS} [aria-haspopup]`)]) ?? confirm();
}
