import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';

export const KINDS = ['flame', 'tide', 'wild', 'dusk', 'steel', 'star'] as const;
export const CARD_TYPES = ['monster', 'spell', 'trap'] as const;
export const MOST_POINTS = 999_999;
export const HIGHEST_LEVEL = 99;

export const points = wholeNumber(0, MOST_POINTS);
export const level = wholeNumber(1, HIGHEST_LEVEL);
export const kind = v.picklist(KINDS);
export const flag = v.optional(v.literal(true));
export const slug = v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,47}$/));

/** What a card must be, by its printed numbers. A face-down card fits only a filter that asks nothing. */
export const filterSchema = v.strictObject({
  type: v.optional(v.picklist(CARD_TYPES)),
  kind: v.optional(kind),
  maxAtk: v.optional(points),
  minLevel: v.optional(level),
  maxLevel: v.optional(level),
  sort: v.optional(v.picklist(['equipment', 'fusion', 'fusionSpell'])),
  card: v.optional(slug),
});

export const selectorSchema = v.strictObject({
  zone: v.picklist(['monsters', 'spells', 'grave']),
  side: v.picklist(['own', 'foe', 'any']),
  stance: v.optional(v.picklist(['faceUp', 'faceDown', 'attack', 'defence'])),
  /** Only the face-up monsters with the lowest ATK. */
  weakest: flag,
  /** Not the card whose effect this is. A spell or trap on the field never selects itself anyway. */
  other: flag,
  ...filterSchema.entries,
});

/** A selector here means every card that fits it. */
export const subjectSchema = v.union([v.picklist(['target', 'self', 'attacker', 'summoned']), selectorSchema]);

export type Kind = (typeof KINDS)[number];
export type Filter = v.InferOutput<typeof filterSchema>;
export type Selector = v.InferOutput<typeof selectorSchema>;
export type Subject = v.InferOutput<typeof subjectSchema>;
