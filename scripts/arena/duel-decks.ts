import { deckProblems } from '$lib/games/duel/decks/deck';
import { STARTERS, defaultDeck } from '$lib/games/duel/decks/starters';
import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
import type { Row } from './contest';
import { extremeDecks } from './duel-extremes';
import { bot, playPair } from './duel-players';
import { meanOf } from './estimate';

export interface NamedDeck {
  id: string;
  cards: string[];
}

/** A preset's own starters. House rules get the one deck that is sure to be legal. */
export function startersUnder(options: DuelOptions): NamedDeck[] {
  const own = STARTERS.filter(({ preset }) => PRESETS[preset] === options);
  return own.length > 0 ? own : [{ id: 'default', cards: defaultDeck(options) }];
}

/** Every two starters, or the only one against itself. */
export function pairingsUnder(options: DuelOptions): NamedDeck[][] {
  const starters = startersUnder(options);
  const pairings = starters.flatMap((one, index) => starters.slice(index + 1).map((other) => [one, other]));
  return pairings.length > 0 ? pairings : [[starters[0], starters[0]]];
}

/** The lists of one pairing, which the seed picks, so that a run of seeds goes round them all. */
export function decksFor(options: DuelOptions, seed: number): string[][] {
  const pairings = pairingsUnder(options);
  return pairings[seed % pairings.length].map(({ cards }) => cards);
}

/** A deck's share of wins with `club` on both sides, against each of some decks in turn. A deal is two duels. */
function deckRow(options: DuelOptions, one: NamedDeck, others: NamedDeck[], deals: number, seed: number): Row {
  const play = bot('club');
  const scores = Array.from({ length: deals }, (_, deal) => {
    const { cards } = others[deal % others.length];
    return playPair(options, { play, deck: one.cards }, { play, deck: cards }, seed * 1_000_003 + deal);
  });
  return {
    label: `${one.id} v ${others.length > 1 ? 'the starters' : others[0].id}`,
    unit: 'share',
    ...meanOf(scores),
  };
}

export function starterRows(options: DuelOptions, deals: number, seed: number): Row[] {
  return pairingsUnder(options).map(([one, other]) => deckRow(options, one, [other], deals, seed));
}

export function extremeRows(options: DuelOptions, deals: number, seed: number): Row[] {
  return Object.entries(extremeDecks(options))
    .filter(([, cards]) => deckProblems(options, cards).length === 0)
    .map(([id, cards]) => deckRow(options, { id, cards }, startersUnder(options), deals, seed));
}
