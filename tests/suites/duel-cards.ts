import fc from 'fast-check';
import * as v from 'valibot';
import type { Card } from '$lib/games/duel/card';
import { cardSchema } from '$lib/games/duel/effects/card-schema';
import { HAPPENINGS, KEYWORDS } from '$lib/games/duel/effects/effect';

const oneOf = <const Value>(...values: Value[]) => fc.constantFrom(...values);
const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
const seldom = <Value>(value: fc.Arbitrary<Value>) => fc.oneof({ weight: 3, arbitrary: oneOf(undefined) }, value);

const side = oneOf('own', 'foe', 'any');
const monsters = fc.record({
  zone: oneOf('monsters'),
  side,
  stance: sometimes(oneOf('faceUp', 'faceDown', 'attack', 'defence')),
  other: seldom(oneOf(true)),
});
const selector = fc.oneof(
  monsters,
  fc.record({ zone: oneOf('grave'), side, type: oneOf('monster', 'spell') }),
  fc.record({ zone: oneOf('spells'), side }),
);
const subject = fc.oneof(oneOf('target', 'target', 'self', 'attacker', 'summoned'), selector, selector);
const step = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      do: oneOf('destroy', 'banish', 'toHand', 'toAttack', 'toDefence', 'toFaceDown'),
      on: subject,
    }),
  },
  fc.record({ do: oneOf('revive', 'revive', 'borrow'), on: oneOf('target', 'self') }),
  { weight: 2, arbitrary: fc.record({ do: oneOf('discard', 'counter', 'reflect', 'guard', 'fuse', 'fuse') }) },
  fc.record({ do: oneOf('search', 'recruit', 'entomb', 'call'), find: oneOf({ type: 'monster' }) }),
  fc.record({ do: oneOf('draw', 'mill'), count: oneOf(1) }),
  fc.record({ do: oneOf('heal', 'burn'), amount: oneOf(100), per: seldom(selector) }),
  fc.record({ do: oneOf('boost'), on: subject, atk: oneOf(-500, 500) }),
);
const condition = fc.oneof(
  fc.record({ if: oneOf('atLeast'), count: oneOf(1), of: selector }),
  fc.record({ if: oneOf('none'), of: selector }),
);
const link = {
  condition: seldom(condition),
  cost: seldom(oneOf({ pay: 'discard' }, { pay: 'tribute' }, { pay: 'life', amount: 0 })),
  target: sometimes(selector),
  steps: fc.array(step, { minLength: 1, maxLength: 3 }),
};
const type = oneOf('continuous');
const to = fc.oneof(oneOf('self', 'host'), monsters);
const continuous = fc.oneof(
  fc.record({ type, gives: oneOf('bonus'), to, atk: oneOf(-500, 500), def: oneOf(0), per: seldom(selector) }),
  fc.record({ type, gives: oneOf(...KEYWORDS), to }),
  fc.record({ type, gives: oneOf('truce') }),
  fc.record({ type, gives: oneOf('entrance'), condition }),
);
const triggered = fc.record({ type: oneOf('triggered'), when: oneOf(...HAPPENINGS), ...link });
const activated = fc.record({ type: oneOf('activated'), ...link });
const answering = fc.record({
  type: oneOf('activated'),
  answers: sometimes(oneOf('summon', 'attack', 'spell', 'trap', 'monster')),
  ...link,
});

const body = { type: oneOf('monster'), kind: oneOf(null), level: oneOf(4), atk: oneOf(0, 1000), def: oneOf(0, 1000) };
const effects = fc.array(fc.oneof(triggered, triggered, activated, continuous), { minLength: 1, maxLength: 2 });
const monster = fc.record({ ...body, effects });
const fusion = fc.record({ ...body, materials: oneOf([{}, {}], [{}, { maxAtk: 0 }, {}]), effects });
const spell = fc.record({
  type: oneOf('spell', 'trap'),
  speed: oneOf(1, 2, 3),
  duration: sometimes(oneOf('lasting', 'equipped', 'linked', 1)),
  effects: fc.tuple(answering, fc.array(fc.oneof(triggered, continuous), { maxLength: 1 })).map((all) => all.flat()),
});

/** A record's own card, under this id. Throws if the schema refuses it. */
export function ownCard(id: string, fields: object): Card {
  return v.parse(cardSchema, named(id, fields));
}

function named(id: string, fields: object) {
  return JSON.parse(JSON.stringify({ id, name: { en: id, ko: id, 'zh-Hant': id }, picture: 'tombstone', ...fields }));
}

const valid = (fields: fc.Arbitrary<object>) => fc.noBias(fields).filter((one) => v.is(cardSchema, named('any', one)));

/** A few cards that the schema accepts, with every verb in any order. The last is a fusion monster. */
export const anyOwnCards = fc
  .tuple(valid(monster), valid(monster), valid(spell), valid(spell), valid(fusion))
  .map((all) => all.map((fields, index) => ownCard(`own-${index}`, fields)));
