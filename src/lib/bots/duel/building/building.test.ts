import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom, shuffled } from '$lib/core/random';
import { THEME_IDS, themeOf } from '$lib/games/duel/cards/themes';
import { cardsOf, deckProblems, isExtra, listFrom, mainDeckSize, without } from '$lib/games/duel/decks/deck';
import { leadingTheme, roleOf } from '$lib/games/duel/decks/makeup';
import { fuses, unsupportedIn } from '$lib/games/duel/decks/needs';
import { draft } from '$lib/games/duel/draft/draft';
import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
import { duelBook } from '$lib/ui/games/duel/house-rules';
import { randomDeck } from '../../../../../tests/suites/duel-arbitraries';
import { anyHouseRules } from '../../../../../tests/suites/house-options';
import { botPicks, deckFromPicks } from './drafter';
import { cardsToFill, surpriseDeck } from './fill';

const { classic, speed } = PRESETS;
const anyRules = anyHouseRules<DuelOptions>(duelBook);
const filled = (options: DuelOptions, deck: string[]) => [...deck, ...cardsToFill(options, deck, { theme: 'burn' })];

describe('filling up', () => {
  it('makes any part of a legal deck legal under any rules, with no fusion monster that cannot be made', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), (options, seed) => {
        const random = seededRandom(seed);
        const part = shuffled(randomDeck(options, random), random).slice(0, random(options.smallestDeck));
        const deck = filled(options, part);
        expect(deckProblems(options, deck)).toEqual([]);
        expect(mainDeckSize(deck)).toBe(options.smallestDeck);
        const unmakeable = unsupportedIn(cardsOf(deck)).filter(({ id }) => isExtra(id) && !part.includes(id));
        expect(unmakeable).toEqual([]);
        expect(deckProblems(options, surpriseDeck(options, random))).toEqual([]);
      }),
      { numRuns: 12 },
    );
  });

  it.each(THEME_IDS)('builds a deck for %s with a sound mix, in which every card can work', (theme) => {
    const cards = cardsOf(cardsToFill(classic, [], { theme }));
    const count = (role: string) => cards.filter((card) => roleOf(classic, card) === role).length;
    expect(leadingTheme(cards)).toBe(theme);
    expect(unsupportedIn(cards)).toEqual([]);
    expect(count('small')).toBeGreaterThanOrEqual(14);
    expect(count('tribute')).toBeLessThanOrEqual(8);
    expect(count('spell') + count('trap')).toBeGreaterThanOrEqual(10);
    expect(count('fusion') > 0).toBe(cards.some(fuses));
  });

  it('follows the theme of the chosen cards, and makes up for their lopsided mix', () => {
    const chosen = listFrom({ 'barrow-king': 3, 'fossil-tyrant': 3 });
    const added = cardsOf(without(filled(speed, chosen), chosen));
    expect(added.filter((card) => themeOf(card) === 'graveyard').length).toBeGreaterThan(added.length / 2);
    expect(added.filter((card) => roleOf(speed, card) === 'tribute')).toEqual([]);
  });

  it('gives a chosen fusion monster its materials and a way to fuse', () => {
    for (const fusion of ['boiling-sea-wyrm', 'meteor-stag', 'siege-walker'])
      expect(unsupportedIn(cardsOf(filled(classic, [fusion])))).toEqual([]);
  });

  it('adds no fault to a deck that has some, and nothing to a full one', () => {
    const faulty = [...listFrom({ razorfin: 4 }), 'no-such-card'];
    expect(deckProblems(speed, filled(speed, faulty))).toEqual(deckProblems({ ...speed, smallestDeck: 0 }, faulty));
    expect(cardsToFill(speed, filled(speed, []), { theme: 'swarm' })).toEqual([]);
  });
});

it('a bot drafts by the rules, and builds a legal deck from its picks', () => {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(0, 0.5, 1), (seed, care) => {
      const picks = botPicks(seed, care);
      const deck = deckFromPicks(picks);
      expect(draft.allows(seed, picks, deck)).toBe(true);
      expect(deckProblems(speed, deck)).toEqual([]);
    }),
    { numRuns: 10 },
  );
});
