import { expect, it } from 'vitest';
import { botPicks, deckFromPicks, levelAfter, opponentDeck } from '$lib/bots/duel/building/drafter';
import { cardsToFill } from '$lib/bots/duel/building/fill';
import { pick, seededRandom, shuffled, type Random } from '$lib/core/random';
import { THEME_IDS, themeOf } from '$lib/games/duel/cards/themes';
import { hasRoomFor } from '$lib/games/duel/decks/deck';
import { startersFor } from '$lib/games/duel/decks/starters';
import { DRAFT_OPTIONS } from '$lib/games/duel/draft/offers';
import { PRESETS, PRESET_NAMES, type DuelOptions } from '$lib/games/duel/options';
import { mainDeckCards } from '$lib/games/duel/pool';
import { bot, playPair } from '../scripts/arena/duel-players';
import { meanOf } from '../scripts/arena/estimate';

const club = bot('club');

/** The first deck's share of wins, with `club` on both sides, two duels a deal. It is printed for docs/figures.md. */
function measure(label: string, options: DuelOptions, decksFor: (random: Random, deal: number) => string[][]) {
  // Plain monsters differ little, so luck decides more, and a lead takes longer to show.
  const scores = Array.from({ length: options === PRESETS.basic ? 300 : 150 }, (_, deal) => {
    const [one, other] = decksFor(seededRandom(deal), deal).map((deck) => ({ play: club, deck }));
    return playPair(options, one, other, deal);
  });
  const { mean, margin } = meanOf(scores);
  console.log(`${label}: ${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}%`);
  return mean - margin;
}

function byLot(options: DuelOptions, deck: string[], size: number, random: Random, cards = mainDeckCards(options)) {
  const filled = [...deck];
  for (const { id } of shuffled([...cards, ...cards, ...cards], random))
    if (filled.length < size && hasRoomFor(options, filled, id)) filled.push(id);
  return filled;
}

/** Half a deck, drawn by lot from one theme. */
function halfDeck(options: DuelOptions, random: Random) {
  const theme = pick(THEME_IDS, random);
  const themed = mainDeckCards(options).filter((card) => themeOf(card) === theme);
  const half = byLot(options, [], options.smallestDeck / 2, random, themed);
  return { half, filled: [...half, ...cardsToFill(options, half, { theme })] };
}

it.each(PRESET_NAMES)('a %s deck that is filled up beats the same half filled by lot', (preset) => {
  const options = PRESETS[preset];
  const least = measure(`${preset}, filled v by lot`, options, (random) => {
    const { half, filled } = halfDeck(options, random);
    return [filled, byLot(options, half, options.smallestDeck, random)];
  });
  expect(least).toBeGreaterThan(preset === 'basic' ? 0.5 : 0.75);
});

it('a deck filled from nothing holds its own against the starters', () => {
  const { classic } = PRESETS;
  const least = measure('classic, filled from nothing v a starter', classic, (random) => [
    cardsToFill(classic, [], { theme: pick(THEME_IDS, random) }),
    pick(startersFor(classic), random).cards,
  ]);
  expect(least).toBeGreaterThan(0.35);
});

it("a run's later opponents have the better decks, and the better bots", () => {
  const least = measure('drafted with care v by lot', DRAFT_OPTIONS, (_, deal) => [
    deckFromPicks(botPicks(`a${deal}`, 1)),
    opponentDeck(`b${deal}`, 0),
  ]);
  expect(least).toBeGreaterThan(0.5);
  expect([0, 1, 2, 5, 6, 40].map(levelAfter)).toEqual(['novice', 'novice', 'club', 'club', 'expert', 'expert']);
});
