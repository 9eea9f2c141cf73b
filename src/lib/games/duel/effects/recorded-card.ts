import * as v from 'valibot';
import type { Card } from '../card';
import { cardSchema } from './card-schema';

// Records from before cards had `effects` define one ability on a monster, and one effect and one aura on a spell.

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function linkFrom({ condition, cost, target, steps }: Fields): Fields {
  const aimed = (step: unknown): unknown =>
    isFields(step) && (step.do === 'revive' || step.do === 'borrow') ? { ...step, on: 'target' } : step;
  return { condition, cost, target, steps: Array.isArray(steps) ? steps.map(aimed) : steps };
}

function monsterEffects({ ability, pierces }: Fields): unknown[] {
  const triggered = isFields(ability) ? { type: 'triggered', when: ability.trigger, ...linkFrom(ability) } : ability;
  return [triggered, pierces && { type: 'continuous', gives: 'piercing', to: 'self' }];
}

function auraEffect({ aura, duration }: Fields): unknown {
  if (!isFields(aura)) return aura;
  const { kind, ...rest } = aura;
  const to = duration === 'equipped' || duration === 'linked' ? 'host' : { zone: 'monsters', side: 'any', kind };
  return { type: 'continuous', ...rest, ...(aura.gives === 'bonus' && { to }) };
}

function withEffects(card: unknown): unknown {
  if (!isFields(card) || 'effects' in card) return card;
  const effects =
    card.type === 'monster'
      ? monsterEffects(card)
      : [{ type: 'activated', answers: card.trigger, ...linkFrom(card) }, auraEffect(card)];
  // A card is plain data, with no undefined field.
  return { ...card, effects: JSON.parse(JSON.stringify(effects.filter((effect) => effect !== undefined))) as unknown };
}

/** A card as any release wrote it into a record. */
export const recordedCardSchema: v.GenericSchema<unknown, Card> = v.pipe(
  v.unknown(),
  v.transform(withEffects),
  cardSchema,
);
