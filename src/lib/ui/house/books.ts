import { learnProblems } from '../app/problems';
import type { RuleBook } from './book';
import { duelBook } from '../games/duel/house-rules';
import { mightyBook } from '../games/mighty/house-rules';

learnProblems(
  import.meta.glob('$lib/paraglide/messages/problem_{house_*,malformed,duel_deck_sizes}.js', { eager: true }),
);

export const BOOKS: readonly RuleBook[] = [mightyBook, duelBook];

export function bookOf(game: string): RuleBook | undefined {
  return BOOKS.find(({ id }) => id === game);
}
