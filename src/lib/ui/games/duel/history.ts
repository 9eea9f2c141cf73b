import { mascotOf, type DuelFacts } from '$lib/games/duel/statistics';
import type { Preset } from '$lib/games/duel/options';
import { cardIn } from '$lib/games/duel/pool';
import { m } from '$lib/paraglide/messages';
import type { Entry, Tally } from '$lib/records/entry';
import { nameOf } from '$lib/ui/app/players';
import { cardName } from './card/card-text';
import { deckName, library, presetName } from './decks/library.svelte';
import type { Breakdown, GameHistory } from '$lib/ui/history/game-history';
import DuelEmblem from './Emblem.svelte';
import { resultsByDeck } from './decks/results';

const ENDINGS = { life: null, deck: m.history_by_deck, surrender: m.history_by_surrender };

function title({ players, seat }: Entry): string {
  const [one, other] = players.map(nameOf);
  return seat === null
    ? m.history_duel_between({ one, other })
    : m.history_duel_with({ name: seat === 0 ? other : one });
}

function detail({ facts }: Entry): string {
  const { by, turns } = facts as DuelFacts;
  return [m.history_turns({ count: turns }), ENDINGS[by]?.()].filter(Boolean).join(' · ');
}

async function breakdowns(tally: Tally): Promise<Breakdown[]> {
  await library.load();
  // The player's own come first, so that an unchanged copy of a starter goes by their name for it.
  const decks = [...library.all]
    .reverse()
    .map((deck) => ({ name: `${deckName(deck)} · ${presetName(deck.preset)}`, cards: deck.cards }));
  const byMascot = (cards: readonly string[]): string =>
    m.stats_other_deck({ name: cardName(mascotOf(cards.map((id) => cardIn({ foreign: [] }, id)))) });
  const rows = resultsByDeck(tally, decks, byMascot).map(([label, count]) => ({ label, count }));
  return [{ title: m.stats_by_deck(), wonLabel: m.stats_won(), rows }];
}

export const gameHistory: GameHistory = {
  scored: false,
  presetName: (preset) => `${m.duel()} · ${presetName(preset as Preset)}`,
  amount: (count) => m.history_duels({ count }),
  title,
  detail,
  highlight: (tally) => ({ label: m.history_duels_won(), count: tally.all }),
  breakdowns,
  Emblem: DuelEmblem,
};
