import { pick } from '$lib/core/random';
import { THEME_IDS } from '$lib/games/duel/cards/themes';
import { cardsOf, type DeckList } from '$lib/games/duel/decks/deck';
import { leadingTheme } from '$lib/games/duel/decks/makeup';
import { DRAFT_OPTIONS, offerAfter, randomFrom } from '$lib/games/duel/draft/offers';
import type { BotLevel } from '../../bot';
import { appraiser } from './appraise';
import { cardsToFill } from './fill';

/** From this many wins on, the opponent makes every pick with care. */
const WINS_TO_FULL_CARE = 6;

/** The smallest deck that these picks make. */
export function deckFromPicks(picks: readonly string[]): DeckList {
  const theme = leadingTheme(cardsOf(picks)) ?? THEME_IDS[0];
  return cardsToFill(DRAFT_OPTIONS, [], { theme, stock: picks });
}

/** A bot's picks. `care`, from 0 to 1, is the share of them that it weighs. The rest it makes by lot. */
export function botPicks(seed: string, care: number): string[] {
  const random = randomFrom(seed, 'picks');
  const picks: string[] = [];
  for (let offer = offerAfter(seed, picks); offer.length > 0; offer = offerAfter(seed, picks)) {
    const held = cardsOf(picks);
    const theme = leadingTheme(held);
    const appraise = theme && random(100) < 100 * care ? appraiser(DRAFT_OPTIONS, held, theme) : null;
    picks.push((appraise ? offer.sort((one, other) => appraise(other) - appraise(one))[0] : pick(offer, random)).id);
  }
  return picks;
}

export function levelAfter(wins: number): BotLevel {
  return wins < 2 ? 'novice' : wins < WINS_TO_FULL_CARE ? 'club' : 'expert';
}

/** The deck of a run's opponent, drafted by the player's rules. */
export function opponentDeck(seed: string, wins: number): DeckList {
  return deckFromPicks(botPicks(seed, wins / WINS_TO_FULL_CARE));
}
