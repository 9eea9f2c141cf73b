import * as v from 'valibot';
import { wholeNumber } from '$lib/core/problem';
import { effectSchema, type Chained, type Step } from './effects/effect';
import { HIGHEST_LEVEL, MOST_POINTS, filterSchema, flag, kind, level, points, slug } from './effects/selector';
import type { Filter } from './effects/selector';

export const MOST_EFFECTS = 4;

const line = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const words = v.object({ en: line, ko: line, 'zh-Hant': line });
const identity = { id: slug, name: words, picture: slug, limited: flag };
const effects = v.pipe(v.array(effectSchema), v.maxLength(MOST_EFFECTS));

const monsterSchema = v.object({
  ...identity,
  type: v.literal('monster'),
  kind: v.nullable(kind),
  level,
  atk: points,
  def: points,
  /** Only a fusion monster has them. */
  materials: v.optional(v.pipe(v.array(filterSchema), v.minLength(2), v.maxLength(3))),
  effects,
  flavour: v.optional(words),
});

const spellSchema = v.object({
  ...identity,
  type: v.picklist(['spell', 'trap']),
  speed: v.picklist([1, 2, 3]),
  /** Without one, the card goes to the graveyard once it resolves. A number counts the opponent's turns. */
  duration: v.optional(v.union([v.picklist(['lasting', 'equipped', 'linked']), wholeNumber(1, 9)])),
  /** The first is what playing the card does. The others work while it stays. */
  effects,
});

export const cardShapeSchema = v.variant('type', [monsterSchema, spellSchema]);

export type MonsterCard = v.InferOutput<typeof monsterSchema>;
/** A spell or a trap. */
export type SpellCard = v.InferOutput<typeof spellSchema>;
export type Card = MonsterCard | SpellCard;
export type FusionCard = MonsterCard & { materials: Filter[] };
export type Language = keyof Card['name'];

export function isFusion(card: Card): card is FusionCard {
  return card.type === 'monster' && !!card.materials;
}

export function isPlain(card: Card): boolean {
  return card.type === 'monster' && card.effects.length === 0 && !card.materials;
}

export function attaches(card: Card): boolean {
  return card.type !== 'monster' && (card.duration === 'equipped' || card.duration === 'linked');
}

/** The effect that a link or a waiting trigger names by its index. */
export function chainedEffect(card: Card, index: number): Chained {
  return card.effects[index] as Chained;
}

/** The index of the effect that a player activates, or -1. */
export function activatedIndex(card: Card): number {
  return card.effects.findIndex((effect) => effect.type === 'activated');
}

/** The steps of all the card's effects. */
export function stepsOf(card: Card): Step[] {
  return card.effects.flatMap((effect) => (effect.type === 'continuous' ? [] : effect.steps));
}

const SORTS: Record<NonNullable<Filter['sort']>, (card: Card) => boolean> = {
  equipment: (card) => card.type === 'spell' && card.duration === 'equipped',
  fusion: isFusion,
  fusionSpell: (card) => card.type === 'spell' && stepsOf(card).some((step) => step.do === 'fuse'),
};

export function fits(card: Card, filter: Filter): boolean {
  const { type, kind, maxAtk, minLevel, maxLevel, sort } = filter;
  if ((type && card.type !== type) || (filter.card && card.id !== filter.card)) return false;
  if (sort && !SORTS[sort](card)) return false;
  if (card.type !== 'monster') return !kind && maxAtk === undefined && !minLevel && !maxLevel;
  if (kind && card.kind !== kind) return false;
  return (
    card.atk <= (maxAtk ?? MOST_POINTS) && card.level >= (minLevel ?? 0) && card.level <= (maxLevel ?? HIGHEST_LEVEL)
  );
}

export function asksNothing({ type, kind, maxAtk, minLevel, maxLevel, sort, card }: Filter): boolean {
  return !type && !kind && maxAtk === undefined && !minLevel && !maxLevel && !sort && !card;
}
