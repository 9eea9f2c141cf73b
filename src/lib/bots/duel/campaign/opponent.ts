import { dealtCards } from '$lib/games/duel/deal';
import type { DeckList } from '$lib/games/duel/decks/deck';
import { PRESETS } from '$lib/games/duel/options';
import type { DuelDeal, SidePosition } from '$lib/games/duel/state';
import type { Seat } from '$lib/games/game';
import type { BotLevel } from '../../bot';

export const CAMPAIGN_RULES = PRESETS.classic;

/** The player is told it before the duel. */
export interface HeadStart {
  life?: number;
  /** Monsters and lasting spells of its own deck, which begin face up on the field. */
  field: readonly string[];
}

export interface Opponent {
  id: string;
  level: BotLevel;
  /** The card of its deck whose picture is its portrait. */
  emblem: string;
  headStart?: HeadStart;
  cards: DeckList;
}

/** The same deal, with a head start for one seat. */
export function withHeadStart(deal: DuelDeal, seat: Seat, { life, field }: HeadStart): DuelDeal {
  const cards = dealtCards(deal, seat);
  const sides = [0, 1].map((): SidePosition => ({
    life: CAMPAIGN_RULES.life,
    hand: CAMPAIGN_RULES.openingHand,
    monsters: [],
    spells: [],
    grave: [],
  }));
  const { monsters, spells } = Object.assign(sides[seat], life && { life });
  for (const id of field) {
    const index = cards.findIndex((card) => card.id === id);
    const card = cards[index];
    if (card.type !== 'monster') spells.push({ card: index, stage: 'active' });
    else monsters.push({ card: index, stance: card.def > card.atk ? 'defence' : 'attack' });
  }
  return { ...deal, position: { turn: 1, sides } };
}
