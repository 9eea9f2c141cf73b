import * as v from 'valibot';
import { attaches, cardShapeSchema, type Card } from '../card';
import type { Chained, Continuous, Step } from './effect';

function stepFits(card: Card, effect: Chained, step: Step): boolean {
  const { target } = effect;
  const answers = effect.type === 'activated' ? effect.answers : undefined;
  if (step.do === 'revive') {
    return step.on === 'self' ? card.type === 'monster' : target?.zone === 'grave' && target.type === 'monster';
  }
  if (step.do === 'borrow') {
    return step.on === 'target' && target?.zone === 'monsters' && target.side === 'foe' && target.stance === 'faceUp';
  }
  if (step.do === 'recruit' || step.do === 'call') return step.find.type === 'monster';
  if (step.do === 'counter') return answers === 'spell' || answers === 'trap' || answers === 'monster';
  if (step.do === 'reflect') return answers === 'attack';
  if (!('on' in step) || typeof step.on !== 'string' || step.on === 'self') return true;
  return step.on === 'target' ? !!target : answers === (step.on === 'attacker' ? 'attack' : 'summon');
}

function continuousFits(card: Card, effect: Continuous): boolean {
  if (effect.gives === 'entrance') return card.type === 'monster' && !card.materials;
  if (card.type !== 'monster' && !card.duration) return false;
  if (effect.gives === 'truce') return true;
  // The weakest is found by ATK, which a bonus must not depend on.
  if (effect.gives === 'bonus' && effect.per?.weakest) return false;
  if (typeof effect.to !== 'string') return effect.to.zone === 'monsters' && !effect.to.weakest;
  return effect.to === 'self' ? card.type === 'monster' : attaches(card);
}

function activationFits(card: Card): boolean {
  const activated = card.effects.filter((effect) => effect.type === 'activated');
  if (card.type === 'monster') return activated.length === 0 || (activated.length === 1 && !activated[0].answers);
  const [played] = activated;
  if (activated.length !== 1 || played !== card.effects[0] || (attaches(card) && !played.target)) return false;
  return card.speed === 1 ? card.type === 'spell' && !played.answers : card.speed === 2 || card.type === 'trap';
}

function hangsTogether(card: Card): boolean {
  return (
    activationFits(card) &&
    card.effects.every((effect) =>
      effect.type === 'continuous'
        ? continuousFits(card, effect)
        : effect.steps.every((step) => stepFits(card, effect, step)),
    )
  );
}

/** A card whose parts make sense together, so that the engine need not doubt them. */
export const cardSchema: v.GenericSchema<unknown, Card> = v.pipe(cardShapeSchema, v.check(hangsTogether));
