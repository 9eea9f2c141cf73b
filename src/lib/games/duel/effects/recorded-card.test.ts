import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import stored from '../../../../../tests/fixtures/duel-cards-before-effects.json';
import { digest } from '$lib/core/digest';
import { duel } from '../duel';
import { PRESETS, type Preset } from '../options';
import { poolCard } from '../pool';
import { recordedCardSchema } from './recorded-card';

describe('a card that was recorded before cards had effects', () => {
  it.each(Object.entries(stored.cards))('%s is today’s card of that id', (id, card) => {
    expect(v.parse(recordedCardSchema, card)).toEqual(poolCard(id));
  });

  it.each(stored.duels)('gives duel %# the same choices at every move, and the same end', (played) => {
    const options = PRESETS[played.rules as Preset];
    const deal = duel.parseDeal(options, { ...played, rules: options, cards: stored.cards });
    if (!deal.ok) throw new Error(deal.problem.key);
    const state = duel.start(options, deal.value);
    const choices = played.moves.split(',').map((text) => {
      const legal = duel.legalMoves(state).map((move) => duel.writeMove(state, state.toMove, move));
      const offered = `${state.toMove}:${legal.sort().join()}`;
      const parsed = duel.parseMove(state, text);
      if (parsed.ok) duel.apply(state, parsed.value.seat, parsed.value.move);
      return offered;
    });
    expect([digest(choices), duel.report(state)]).toEqual([played.choices, played.expect]);
  });

  it('is read or refused whatever its fields hold', () => {
    const field = fc.constantFrom('ability', 'pierces', 'steps', 'aura', 'trigger', 'target', 'duration', 'effects');
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(stored.cards)), field, fc.jsonValue(), (card, name, value) => {
        const read = v.safeParse(recordedCardSchema, { ...card, [name]: value });
        if (read.success) expect(v.parse(recordedCardSchema, read.output)).toEqual(read.output);
      }),
      { numRuns: 500 },
    );
  });
});
