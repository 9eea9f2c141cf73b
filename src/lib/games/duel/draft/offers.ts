import { digest } from '$lib/core/digest';
import { seededRandom, shuffled, type Random } from '$lib/core/random';
import { isFusion, isPlain, type Card } from '../card';
import { THEMES, themeOf } from '../cards/themes';
import { cardsOf, copiesAllowed, countCopies } from '../decks/deck';
import { countThemes, roleOf, type Role } from '../decks/makeup';
import { fuses, hasMaterials, isSupported } from '../decks/needs';
import { PRESETS, type Preset } from '../options';
import { FUSIONS, POOL } from '../pool';

export const DRAFT_PRESET: Preset = 'speed';
export const DRAFT_OPTIONS = PRESETS[DRAFT_PRESET];

/** The cards of one offer are alike in role, so that any way of picking ends in a sound mix. */
export type Round = 'boss' | 'small' | 'tribute' | 'support' | 'fusion';
const ROLES: Record<Exclude<Round, 'boss'>, Role[]> = {
  small: ['small'],
  tribute: ['tribute'],
  support: ['spell', 'trap'],
  fusion: ['fusion'],
};

const repeat = <Item>(times: number, ...items: Item[]): Item[] => Array.from({ length: times }, () => items).flat();
const HALF: Round[] = ['small', ...repeat<Round>(4, 'small', 'support'), 'small', 'tribute'];
const MAIN_ROUNDS: Round[] = ['boss', ...HALF, ...HALF, 'small', 'support'];
const FUSION_ROUNDS = repeat<Round>(3, 'fusion');
const OFFER_SIZE = 3;
/** How many times likelier a card that does something is than a plain monster. */
const EFFECT_ODDS = 3;

/** Whoever has picked a card that fuses goes on to pick fusion monsters. */
export function roundsOf(picks: readonly string[]): Round[] {
  return cardsOf(picks).some(fuses) ? [...MAIN_ROUNDS, ...FUSION_ROUNDS] : MAIN_ROUNDS;
}

export function randomFrom(...seeds: unknown[]): Random {
  return seededRandom(parseInt(digest(seeds).slice(0, 12), 16));
}

/** One card for each way of weighing, and no card twice. A weighing that rules everything out gives way to an even one. */
function draw(stock: readonly Card[], weighings: ((card: Card) => number)[], random: Random): Card[] {
  const drawn: Card[] = [];
  for (const weigh of weighings) {
    const left = stock.filter((card) => !drawn.includes(card));
    if (left.length === 0) break;
    let total = 0;
    const bounds = left.map((card) => (total += weigh(card) * (isPlain(card) ? 1 : EFFECT_ODDS)));
    const lot = random(total || left.length);
    drawn.push(left[total > 0 ? bounds.findIndex((bound) => lot < bound) : lot]);
  }
  return shuffled(drawn, random);
}

/** The first card is of the leading theme, the second suits what has been picked, and the third is anything that works with it. */
function weighingsFor(round: Round, held: readonly Card[]): ((card: Card) => number)[] {
  const themes = new Map(countThemes(held));
  const [[leading, lead] = [null, 1]] = themes;
  const canFuse = held.some(fuses);
  const withFusions = [...held, ...FUSIONS.filter((fusion) => hasMaterials(fusion, held))];
  const works = (card: Card): boolean =>
    themeOf(card) === leading || isSupported(card, canFuse || fuses(card) ? withFusions : held);
  const lacksFuser = round === 'support' && !canFuse && held.some(isFusion);
  const affinity = (card: Card): number => {
    const theme = themeOf(card);
    return theme ? (themes.get(theme) ?? 0) : lead;
  };
  return [
    (card) => Number(lacksFuser ? fuses(card) : themeOf(card) === leading),
    (card) => (works(card) ? affinity(card) : 0),
    (card) => Number(works(card)),
  ];
}

/**
 * What to pick from next, or nothing once the draft is over. It follows from the seed and the picks so far.
 * No card is offered beyond its limit, so all the picks together are a legal deck.
 */
export function offerAfter(seed: string, picks: readonly string[]): Card[] {
  const round = roundsOf(picks).at(picks.length);
  const random = randomFrom(seed, picks.length);
  if (round === undefined) return [];
  if (round === 'boss') {
    return shuffled(cardsOf(Object.values(THEMES).map(({ boss }) => boss)), random).slice(0, OFFER_SIZE);
  }
  const held = cardsOf(picks);
  const copies = countCopies(picks);
  const stock = POOL.filter(
    (card) =>
      ROLES[round].includes(roleOf(DRAFT_OPTIONS, card)) &&
      (copies.get(card.id) ?? 0) < copiesAllowed(card) &&
      (!isFusion(card) || hasMaterials(card, held)),
  );
  return draw(stock, weighingsFor(round, held), random);
}
