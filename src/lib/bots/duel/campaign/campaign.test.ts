import { describe, expect, it } from 'vitest';
import { seededRandom } from '$lib/core/random';
import { deal } from '$lib/games/duel/deal';
import { deckProblems } from '$lib/games/duel/decks/deck';
import { defaultDeck } from '$lib/games/duel/decks/starters';
import { duel } from '$lib/games/duel/duel';
import { cardOf } from '$lib/games/duel/state';
import { CAMPAIGN } from './campaign';
import { CAMPAIGN_RULES, withHeadStart } from './opponent';

describe('an opponent', () => {
  it.each(CAMPAIGN)('has a legal deck that holds its emblem: $id', ({ cards, emblem }) => {
    expect(deckProblems(CAMPAIGN_RULES, cards)).toEqual([]);
    expect(cards).toContain(emblem);
  });

  const favoured = CAMPAIGN.filter(({ headStart }) => headStart);
  it.each(favoured)('gets the stated head start out of its own deck, and no more: $id', ({ cards, headStart }) => {
    const dealt = deal([defaultDeck(CAMPAIGN_RULES), cards], seededRandom(1));
    const read = duel.parseDeal(CAMPAIGN_RULES, duel.writeDeal(withHeadStart(dealt, 1, headStart!)));
    if (!read.ok) throw new Error(JSON.stringify(read.problem));
    const [even, state] = [dealt, read.value].map((one) => duel.start(CAMPAIGN_RULES, one));
    const { life, hand, deck, extra, monsters, spells } = state.sides[1];
    const field = [...monsters, ...spells].flatMap((one) => (one ? cardOf(state, one.piece).id : []));

    expect(state.sides[0]).toEqual(even.sides[0]);
    expect(life).toBe(headStart!.life ?? CAMPAIGN_RULES.life);
    expect(field.sort()).toEqual([...headStart!.field].sort());
    expect(hand).toHaveLength(even.sides[1].hand.length);
    expect([...field, ...[...hand, ...deck, ...extra].map((piece) => cardOf(state, piece).id)].sort()).toEqual(
      [...cards].sort(),
    );
  });
});
