import type { Summary, Viewer } from '../game';
import type { Card } from './card';
import { dealtCards } from './deal';
import { countCopies } from './decks/deck';
import type { DuelDeal, DuelState, Result as Ending } from './state';

export type DuelFacts = {
  by: Ending['by'];
  turns: number;
  /** The id of the strongest monster in the deck of the profile, or else of the winner. */
  mascot: string;
};

export function mascotOf(deck: readonly Card[]): Card {
  const power = (card: Card): number => (card.type === 'monster' ? card.atk : -1);
  return [...deck].sort((a, b) => power(b) - power(a) || (a.id < b.id ? -1 : 1))[0];
}

export function summarise(state: DuelState, seat: Viewer, deal: DuelDeal): Summary {
  const { winner = null, by = 'life' } = state.result ?? {};
  const deck = dealtCards(deal, seat ?? winner ?? 0);
  const list = [...countCopies(deck.map(({ id }) => id).sort())].map(([id, copies]) => `${id}*${copies}`);
  return {
    results: [0, 1].map((other) => (winner === null ? 'drawn' : winner === other ? 'won' : 'lost')),
    facts: { by, turns: state.turn, mascot: mascotOf(deck).id } satisfies DuelFacts,
    rows: [`deck/${list.join(' ')}`],
  };
}
