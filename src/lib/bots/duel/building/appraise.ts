import { isFusion, type Card } from '$lib/games/duel/card';
import { themeOf, type ThemeId } from '$lib/games/duel/cards/themes';
import { cardsOf, countCopies } from '$lib/games/duel/decks/deck';
import { roleOf, type Role } from '$lib/games/duel/decks/makeup';
import { countMeeting, needsOf, type Need } from '$lib/games/duel/decks/needs';
import { STARTERS } from '$lib/games/duel/decks/starters';
import { PRESETS, tributesFor, type DuelOptions } from '$lib/games/duel/options';
import { bodyWorth, effectWorths } from '../worth';

// In the units of `worth.ts`.
const SPELL = 900;
const PER_TRIBUTE = 1100;
/** A card is limited because it is strong. */
const LIMITED = 250;
const IN_THEME = 250;
const IN_STARTER = 350;
/** For meeting a need that the deck has none for. */
const SERVICE = 250;
const MOST_SERVICE = 600;
/** For a card whose effect cannot work at all, and for the card that would make one work. */
const STRANDED = 2500;
/** For each standard deviation by which its role is short of its share. */
const MIX = 700;
/** A second fusion monster of one name is seldom made. */
const PER_COPY = { main: 30, extra: 600 };

const hasThemes = ({ abilities, spellZones }: DuelOptions): boolean => abilities || spellZones > 0;

/** The theme's starter of about this size, which shows what mix suits it. Plain monsters alone have no themes. */
function modelOf(options: DuelOptions, theme: ThemeId): Card[] {
  if (!hasThemes(options))
    return cardsOf(STARTERS.filter(({ preset }) => preset === 'basic').flatMap(({ cards }) => cards));
  const preset = options.smallestDeck > PRESETS.speed.largestDeck ? 'classic' : 'speed';
  const starter = STARTERS.find((one) => one.preset === preset && one.theme === theme);
  return cardsOf(starter?.cards ?? []).filter(({ type }) => type === 'monster' || options.spellZones > 0);
}

/** `support` is how often the deck will let its effects work, from 0 to 1. */
function strengthOf(options: DuelOptions, card: Card, support: number): number {
  const { held, faceUp } = effectWorths(card);
  const effects = 0.6 * held + 0.3 * faceUp + (card.limited ? LIMITED : 0);
  if (card.type !== 'monster') return (SPELL + effects) * support;
  // In a deck, ATK counts for more than on the field: it decides which of two monsters gets to stay there.
  const body = 1.5 * bodyWorth(card.atk, card.def) + 0.3 * card.atk - 700;
  if (isFusion(card)) return (body + effects) * support;
  return body + effects * support - PER_TRIBUTE * tributesFor(options, card.level);
}

/**
 * Gives what one more card would be worth to a deck. The fuller the deck, the more it is judged by what it holds, and the
 * less by its theme's promise. `prospects` are fusion monsters that it can have for the asking.
 */
export function appraiser(
  options: DuelOptions,
  deck: readonly Card[],
  theme: ThemeId,
  prospects: readonly Card[] = [],
): (card: Card) => number {
  const isPlayed = (card: Card): boolean => !isFusion(card);
  const size = deck.filter(isPlayed).length + 1;
  const fullness = Math.min(1, size / options.smallestDeck);
  const model = modelOf(options, theme);
  const available = [...deck, ...prospects];
  const copies = [deck, model].map((cards) => countCopies(cards.map(({ id }) => id)));

  const supply = (need: Need, count: number): number =>
    count < need.least ? 0 : Math.min(1, count / (need.share * size));
  const wants = deck
    .flatMap((card) =>
      needsOf(card).map((need) => {
        const count = countMeeting(need, available) - Number(need.metBy.has(card));
        return { need, lack: 1 - supply(need, count), isVital: isFusion(card) && count < need.least };
      }),
    )
    .filter(({ lack }) => lack > 0);
  const countRole = (cards: readonly Card[], role: Role): number =>
    cards.filter((card) => roleOf(options, card) === role).length;
  const shortages = new Map(
    (['small', 'tribute', 'spell', 'trap'] as const).map((role): [Role, number] => {
      const due = (size * countRole(model, role)) / model.filter(isPlayed).length;
      return [role, (due - countRole(deck, role)) / Math.sqrt(due + 1)];
    }),
  );

  return (card) => {
    const isInTheme = hasThemes(options) && themeOf(card) === theme;
    const met = Math.min(1, ...needsOf(card).map((need) => supply(need, countMeeting(need, available))));
    const served = wants.filter(({ need }) => need.metBy.has(card));
    const [held, inModel] = copies.map((counts) => counts.get(card.id) ?? 0);
    return (
      strengthOf(options, card, fullness * met + (1 - fullness) * (isInTheme ? 1 : met)) +
      (met === 0 ? -STRANDED * fullness ** 4 : 0) +
      (served.some(({ isVital }) => isVital) ? STRANDED : 0) +
      Math.min(MOST_SERVICE, SERVICE * served.reduce((sum, { lack }) => sum + lack, 0)) +
      (isInTheme ? IN_THEME : 0) +
      (held < inModel ? IN_STARTER : 0) +
      MIX * (shortages.get(roleOf(options, card)) ?? 0) -
      (isFusion(card) ? PER_COPY.extra : PER_COPY.main) * held
    );
  };
}
