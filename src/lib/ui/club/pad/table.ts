import type { Value } from '$lib/club/lines';
import type { SheetHand } from '$lib/club/sheet';
import type { Seat } from '$lib/games/game';
import { changedOptions, type AnyOptions } from '$lib/games/house-rules';
import type { RuleBook, TableSize } from '../../house/book';
import { spelledOut } from '../../house/words';
import type { Rounds } from './pad-ui';

export type PadTable = Value<'table'>;

/** The ways to seat so many, the one nearest to these rules first. */
export function sizesFor(book: RuleBook, options: unknown, seats: number): TableSize[] {
  const { sizing } = book;
  const rules = spelledOut(book, options);
  if (!sizing || !rules) return [];
  const distance = (size: TableSize): number => changedOptions(rules, sizing.resize(rules, size)).length;
  return sizing.all.filter((size) => size.seats === seats).sort((a, b) => distance(a) - distance(b));
}

/** The table's rules at its head count. Null if they cannot be played so. */
export function optionsAt(book: RuleBook, { options, size, people }: PadTable): AnyOptions | null {
  const sizes = sizesFor(book, options, people.length);
  const chosen = sizes.find(({ id }) => id === size) ?? sizes.at(0);
  const rules = spelledOut(book, options);
  return chosen && rules && book.sizing ? book.sizing.resize(rules, chosen) : null;
}

/** Who deals the next hand, and who sits it out. */
export function turnAt(
  rounds: Rounds,
  options: unknown,
  { people, dealer: chosen, since }: PadTable,
  last: SheetHand | undefined,
): { dealer: Seat; sitters: Seat[] } {
  let dealer = Math.max(people.indexOf(chosen), 0);
  let resting = dealer;
  if (last) {
    const seatNow = (seat: Seat): Seat => people.indexOf(last.seats[seat] ?? '');
    const next = rounds.after(options, last.seats.indexOf(last.dealer ?? ''), last.outcome);
    if (last.order > since && seatNow(next.dealer) >= 0) dealer = seatNow(next.dealer);
    resting = seatNow(next.resting) < 0 ? dealer : seatNow(next.resting);
  }
  return { dealer, sitters: rounds.sitters(options, dealer, resting) };
}
