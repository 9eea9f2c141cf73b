import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isFusion, type Card } from '../card';
import { themeOf } from '../cards/themes';
import { cardsOf, deckProblems } from '../decks/deck';
import { fuses, isSupported } from '../decks/needs';
import { draft } from './draft';
import { DRAFT_OPTIONS, offerAfter } from './offers';

function play(seed: string, choose: (offer: Card[], held: Card[]) => Card) {
  const picks: string[] = [];
  for (let offer = offerAfter(seed, picks); offer.length > 0; offer = offerAfter(seed, picks))
    picks.push(choose(offer, cardsOf(picks)).id);
  return picks;
}

it('offers three different cards, and any way of picking gives a legal deck', () => {
  fc.assert(
    fc.property(fc.string(), fc.infiniteStream(fc.nat(2)), (seed, choices) => {
      const picks = play(seed, (offer, held) => {
        if (held.length < 25) expect(new Set(offer).size).toBe(3);
        else expect(offer.filter((card) => !isFusion(card) || !isSupported(card, held))).toEqual([]);
        return offer[choices.next().value % offer.length];
      });
      expect(deckProblems(DRAFT_OPTIONS, picks)).toEqual([]);
      expect(picks.length > 25).toBe(cardsOf(picks).some(fuses));
    }),
    { numRuns: 30 },
  );
});

it("lets the boss's theme come together, and a fusion boss be made", () => {
  const themes = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const cards = cardsOf(
      play(`${seed}`, (offer, held) => {
        const themed = offer.filter((card) => held.length > 0 && themeOf(card) === themeOf(held[0]));
        return (held.some(fuses) ? undefined : themed.find(fuses)) ?? themed[0] ?? offer[0];
      }),
    );
    const [boss, ...rest] = cards;
    themes.add(themeOf(boss));
    expect(rest.filter((card) => themeOf(card) === themeOf(boss)).length).toBeGreaterThanOrEqual(20);
    if (isFusion(boss)) expect(isSupported(boss, rest)).toBe(true);
  }
  expect(themes.size).toBe(6);
});

it('allows only a deck from picks that this seed offered', () => {
  const picks = play('a', ([first]) => first);
  expect(draft.allows('a', picks, picks.slice(3))).toBe(true);
  expect(draft.allows('b', picks, picks)).toBe(false);
  expect(draft.allows('a', picks, [...picks, picks[0]])).toBe(false);
  expect(draft.allows('a', [...picks, 'razorfin'], picks)).toBe(false);
  expect(draft.allows('a', picks.with(1, 'night-study'), [])).toBe(false);
});
