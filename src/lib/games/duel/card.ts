import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';

export const KINDS = ['flame', 'tide', 'wild', 'dusk'] as const;
export const CARD_TYPES = ['monster', 'spell', 'trap'] as const;
export const MOST_POINTS = 999_999;
export const HIGHEST_LEVEL = 99;

const points = wholeNumber(0, MOST_POINTS);
const bonus = wholeNumber(-MOST_POINTS, MOST_POINTS);
const kind = v.picklist(KINDS);
const flag = v.optional(v.literal(true));
const slug = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,47}$/));
const line = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const words = v.object({ en: line, ko: line, 'zh-Hant': line });

/** What a card must be. A face-down card fits only a filter that asks nothing. */
const filter = {
  type: v.optional(v.picklist(CARD_TYPES)),
  kind: v.optional(kind),
  maxAtk: v.optional(points),
  minLevel: v.optional(wholeNumber(1, HIGHEST_LEVEL)),
};
const filterSchema = v.strictObject(filter);

const selectorSchema = v.strictObject({
  zone: v.picklist(['monsters', 'spells', 'grave']),
  side: v.picklist(['own', 'foe', 'any']),
  stance: v.optional(v.picklist(['faceUp', 'faceDown', 'attack', 'defence'])),
  /** Only the face-up monsters with the lowest ATK. */
  weakest: flag,
  ...filter,
});

/** A selector here means every card that fits it. */
const subjectSchema = v.union([v.picklist(['target', 'attacker', 'summoned']), selectorSchema]);

const stepSchema = v.variant('do', [
  v.strictObject({ do: v.literal('draw'), count: wholeNumber(1, 5) }),
  v.strictObject({ do: v.literal('burn'), amount: points, both: flag }),
  v.strictObject({ do: v.literal('heal'), amount: points }),
  v.strictObject({ do: v.picklist(['search', 'recruit']), find: filterSchema }),
  v.strictObject({ do: v.picklist(['destroy', 'banish', 'toHand', 'toAttack', 'toFaceDown']), on: subjectSchema }),
  v.strictObject({ do: v.literal('boost'), on: subjectSchema, atk: bonus }),
  v.strictObject({ do: v.picklist(['discard', 'revive', 'borrow', 'counter', 'reflect', 'guard']) }),
]);

const effect = {
  condition: v.optional(
    v.variant('if', [
      v.strictObject({ if: v.literal('strong'), atk: points }),
      v.strictObject({ if: v.picklist(['outnumbered', 'behind']) }),
    ]),
  ),
  cost: v.optional(
    v.variant('pay', [
      v.strictObject({ pay: v.literal('life'), amount: points }),
      v.strictObject({ pay: v.picklist(['discard', 'tribute']) }),
    ]),
  ),
  target: v.optional(selectorSchema),
  steps: v.pipe(v.array(stepSchema), v.maxLength(6)),
};

const identity = { id: slug, name: words, picture: slug, limited: flag };

const monsterSchema = v.object({
  ...identity,
  type: v.literal('monster'),
  kind: v.nullable(kind),
  level: wholeNumber(1, HIGHEST_LEVEL),
  atk: points,
  def: points,
  pierces: flag,
  ability: v.optional(v.strictObject({ trigger: v.picklist(['flipped', 'destroyed']), ...effect })),
  flavour: v.optional(words),
});

const spellSchema = v.object({
  ...identity,
  type: v.picklist(['spell', 'trap']),
  speed: v.picklist([1, 2, 3]),
  /** The opponent's act that the card answers. Without one, it works whenever its speed allows. */
  trigger: v.optional(v.picklist(['summon', 'attack', 'spell', 'trap'])),
  ...effect,
  /** Without one, the card goes to the graveyard once it resolves. A number counts the opponent's turns. */
  duration: v.optional(v.union([v.picklist(['lasting', 'equipped', 'linked']), wholeNumber(1, 9)])),
  /** What holds while the card stays. A bonus goes to the card's monster, or else to every monster of the kind. */
  aura: v.optional(
    v.variant('gives', [
      v.strictObject({ gives: v.literal('bonus'), atk: bonus, def: bonus, kind: v.optional(kind) }),
      v.strictObject({ gives: v.literal('truce') }),
    ]),
  ),
});

export type Kind = (typeof KINDS)[number];
export type Filter = v.InferOutput<typeof filterSchema>;
export type Selector = v.InferOutput<typeof selectorSchema>;
export type Subject = v.InferOutput<typeof subjectSchema>;
export type Step = v.InferOutput<typeof stepSchema>;
export type MonsterCard = v.InferOutput<typeof monsterSchema>;
/** A spell or a trap. */
export type SpellCard = v.InferOutput<typeof spellSchema>;
export type Card = MonsterCard | SpellCard;
export type Effect = SpellCard | NonNullable<MonsterCard['ability']>;
export type Language = keyof Card['name'];

const NO_EFFECT: Effect = { trigger: 'flipped', steps: [] };

export function effectOf(card: Card): Effect {
  return card.type === 'monster' ? (card.ability ?? NO_EFFECT) : card;
}

export function isPlain(card: Card): boolean {
  return card.type === 'monster' && !card.ability && !card.pierces;
}

export function fits(card: Card, { type, kind, maxAtk, minLevel }: Filter): boolean {
  if (type && card.type !== type) return false;
  if (card.type !== 'monster') return !kind && maxAtk === undefined && !minLevel;
  return (!kind || card.kind === kind) && card.atk <= (maxAtk ?? MOST_POINTS) && card.level >= (minLevel ?? 0);
}

function hangsTogether(card: Card): boolean {
  const { steps, target, trigger } = effectOf(card);
  const stepsFit = steps.every((step) => {
    if (step.do === 'revive') return target?.zone === 'grave' && target.type === 'monster';
    if (step.do === 'borrow') return target?.zone === 'monsters' && target.side === 'foe' && target.stance === 'faceUp';
    if (step.do === 'recruit') return step.find.type === 'monster';
    if (step.do === 'counter') return trigger === 'spell' || trigger === 'trap';
    if (step.do === 'reflect') return trigger === 'attack';
    if (!('on' in step) || typeof step.on !== 'string') return true;
    return step.on === 'target' ? !!target : trigger === (step.on === 'attacker' ? 'attack' : 'summon');
  });
  if (card.type === 'monster') return stepsFit;
  const attaches = card.duration === 'equipped' || card.duration === 'linked';
  const speedFits = card.speed === 1 ? card.type === 'spell' && !trigger : card.speed === 2 || card.type === 'trap';
  return stepsFit && speedFits && (!attaches || !!target) && (!card.aura || !!card.duration);
}

export const cardSchema: v.GenericSchema<unknown, Card> = v.pipe(
  v.variant('type', [monsterSchema, spellSchema]),
  v.check(hangsTogether),
);
