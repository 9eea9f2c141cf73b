import type { Draft } from '../../game';
import { without, type DeckList } from '../decks/deck';
import type { DuelOptions } from '../options';
import { DRAFT_OPTIONS, offerAfter } from './offers';

export const draft: Draft<DuelOptions, DeckList> = {
  options: DRAFT_OPTIONS,
  allows: (seed, picks, deck) =>
    picks.every((id, round) => offerAfter(seed, picks.slice(0, round)).some((card) => card.id === id)) &&
    without(deck, picks).length === 0,
};
