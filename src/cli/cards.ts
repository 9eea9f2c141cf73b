import type { Card } from '$lib/games/duel/card';
import { themeOf } from '$lib/games/duel/cards/themes';
import { POOL } from '$lib/games/duel/pool';
import { excerpt } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';
import { cardLines, cardName, cardText, typeLine } from '$lib/ui/games/duel/card/card-text';
import { THEME_WORDS } from '$lib/ui/games/duel/card/theme-words';
import { UsageError, parseCommand } from './usage';

function describeCard(card: Card): string {
  const theme = themeOf(card);
  const facts = [
    typeLine(card),
    card.type === 'monster' && `${card.atk}/${card.def}`,
    theme && THEME_WORDS[theme].label(),
    card.limited && m.duel_limited(),
  ];
  const heading = `${cardName(card)} (${card.id}): ${facts.filter(Boolean).join(' · ')}`;
  return [heading, ...cardLines(card)].join('\n    ');
}

/** `pocket-table cards`. A line of JSON is the card as a record defines it, with its theme and text. */
export async function cards(args: string[]): Promise<number> {
  const { words, flags } = parseCommand(args, { json: { type: 'boolean' } });
  if (words.length > 0) throw new UsageError(m.cli_cards_no_file({ value: excerpt(words[0]) }));
  const asJson = (card: Card): string => JSON.stringify({ ...card, theme: themeOf(card), text: cardText(card) });
  console.log(POOL.map(flags.json ? asJson : describeCard).join('\n'));
  return 0;
}
