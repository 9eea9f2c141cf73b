import fc from 'fast-check';
import * as v from 'valibot';
import { cardSchema, type Card } from '$lib/games/duel/card';

const oneOf = <const Value>(...values: Value[]) => fc.constantFrom(...values);
const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });

const side = oneOf('own', 'foe', 'any');
const selector = fc.oneof(
  fc.record({ zone: oneOf('monsters'), side, stance: sometimes(oneOf('faceUp', 'faceDown', 'attack', 'defence')) }),
  fc.record({ zone: oneOf('grave'), side, type: oneOf('monster', 'spell') }),
  fc.record({ zone: oneOf('spells'), side }),
);
const subject = fc.oneof(oneOf('target', 'target', 'attacker', 'summoned'), selector, selector);
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ do: oneOf('destroy', 'banish', 'toHand', 'toAttack', 'toFaceDown'), on: subject }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ do: oneOf('revive', 'revive', 'borrow', 'discard', 'counter', 'reflect', 'guard') }),
  },
  fc.record({ do: oneOf('search', 'recruit'), find: oneOf({ type: 'monster' }) }),
  oneOf({ do: 'draw', count: 1 }, { do: 'heal', amount: 500 }, { do: 'burn', amount: 100 }),
  fc.record({ do: oneOf('boost'), on: subject, atk: oneOf(-500, 500) }),
);
const effect = {
  cost: fc.option(oneOf({ pay: 'discard' }, { pay: 'tribute' }, { pay: 'life', amount: 0 }), {
    nil: undefined,
    freq: 2,
  }),
  target: sometimes(selector),
  steps: fc.array(step, { minLength: 1, maxLength: 3 }),
};

const monster = fc.record({
  type: oneOf('monster'),
  kind: oneOf(null),
  level: oneOf(4),
  atk: oneOf(0, 1000),
  def: oneOf(0, 1000),
  ability: fc.record({ trigger: oneOf('flipped', 'destroyed'), ...effect }),
});
const spell = fc.record({
  type: oneOf('spell', 'trap'),
  speed: oneOf(1, 2, 3),
  trigger: sometimes(oneOf('summon', 'attack', 'spell', 'trap')),
  duration: sometimes(oneOf('lasting', 'equipped', 'linked', 1)),
  ...effect,
});

/** A record's own card, under this id. Throws if the schema refuses it. */
export function ownCard(id: string, fields: object): Card {
  return v.parse(cardSchema, named(id, fields));
}

function named(id: string, fields: object) {
  return JSON.parse(JSON.stringify({ id, name: { en: id, ko: id, 'zh-Hant': id }, picture: 'tombstone', ...fields }));
}

const valid = (fields: fc.Arbitrary<object>) => fc.noBias(fields).filter((one) => v.is(cardSchema, named('any', one)));

/** A few cards that the schema accepts, with every verb in any order. */
export const anyOwnCards = fc
  .tuple(valid(monster), valid(monster), valid(spell), valid(spell))
  .map((all) => all.map((fields, index) => ownCard(`own-${index}`, fields)));
