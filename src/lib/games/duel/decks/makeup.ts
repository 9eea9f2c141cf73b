import { isFusion, type Card } from '../card';
import { themeOf, type ThemeId } from '../cards/themes';
import { tributesFor, type DuelOptions } from '../options';

/** What a card is for in a deck. A `small` monster takes no tribute. */
export type Role = 'small' | 'tribute' | 'spell' | 'trap' | 'fusion';

export function roleOf(options: DuelOptions, card: Card): Role {
  if (card.type !== 'monster') return card.type;
  if (isFusion(card)) return 'fusion';
  return tributesFor(options, card.level) > 0 ? 'tribute' : 'small';
}

/** How many cards each theme has, the largest first, and of equals the one that came first. */
export function countThemes(cards: readonly Card[]): [ThemeId, number][] {
  const counts = new Map<ThemeId, number>();
  for (const theme of cards.map(themeOf)) if (theme) counts.set(theme, (counts.get(theme) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}

export function leadingTheme(cards: readonly Card[]): ThemeId | null {
  return countThemes(cards).at(0)?.[0] ?? null;
}
