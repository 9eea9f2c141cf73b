import type { Terms } from '$lib/room/protocol';
import type { RuleBook, TableSize } from '../house/book';
import { spelledOut } from '../house/words';

/** There is a bot's level for each seat, so the list follows the table. */
function withSeats(terms: Terms, seats: number): Terms {
  const { botLevels } = terms;
  return { ...terms, botLevels: Array.from({ length: seats }, (_, seat) => botLevels[seat] ?? botLevels[0]) };
}

/** Takes checked options. */
export function withRules(book: RuleBook, terms: Terms, options: unknown, rulesName?: string): Terms {
  const { game, length, turnSeconds, hints, botLevels } = terms;
  return withSeats({ game, options, rulesName, length, turnSeconds, hints, botLevels }, book.seats(options));
}

/** Undefined for a game of one size, and for options that cannot be read. */
export function sizeOf(book: RuleBook, { options }: Pick<Terms, 'options'>): TableSize | undefined {
  const checked = spelledOut(book, options);
  return checked ? book.sizing?.of(checked) : undefined;
}

/** Always from the rules as they were chosen, so that a table which shrinks and grows again has lost none of them. */
export function atSize(book: RuleBook, terms: Terms, size: TableSize): Terms {
  const chosenOptions = terms.chosenOptions ?? terms.options;
  const chosen = spelledOut(book, chosenOptions);
  if (!chosen || !book.sizing) return terms;
  return withSeats({ ...terms, options: book.sizing.resize(chosen, size), chosenOptions }, size.seats);
}

/** The ways to give each of these people a seat and no bot one, as far as the game goes. */
export function sizesFor({ sizing }: RuleBook, people: number): TableSize[] {
  const all = sizing?.all ?? [];
  return all.filter(({ seats }) => seats === Math.min(people, all[all.length - 1].seats));
}

/** The size that a table which fits its people takes next. It keeps its way with those too many, where it can. */
export function fittedSize(book: RuleBook, size: TableSize, people: number): TableSize {
  const ways = sizesFor(book, people);
  return ways[sizesFor(book, size.seats).indexOf(size)] ?? ways[0] ?? size;
}
