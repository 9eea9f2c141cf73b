import { asksNothing, fits, isFusion, stepsOf, type Card, type FusionCard } from '../card';
import type { Effect, Happening } from '../effects/effect';
import type { Filter, Selector } from '../effects/selector';
import { POOL } from '../pool';

/** What a card of the pool asks of the rest of its deck. */
export interface Need {
  metBy: ReadonlySet<Card>;
  /** With fewer such cards it is never met. */
  least: number;
  /** With this share of the deck it is usually met. */
  share: number;
}

const FUSERS = new Set(POOL.filter((card) => stepsOf(card).some((step) => step.do === 'fuse')));
export const fuses = (card: Card): boolean => FUSERS.has(card);

/** A card that is searched for need only be somewhere in the deck. Any other has to turn up by itself. */
const SHARES = { sought: 0.1, named: 0.05, drawn: 0.2, eachFurther: 0.05 };
const FUSION: Filter = { sort: 'fusion' };
const SET_OFF_BY: Partial<Record<Happening, Filter>> = {
  equipped: { sort: 'equipment' },
  trapActivated: { type: 'trap' },
};

function needOf(filter: Filter, least = 1, share = SHARES.drawn + SHARES.eachFurther * (least - 1)): Need {
  const isExtra = filter.sort === 'fusion';
  return {
    metBy: new Set(POOL.filter((card) => fits(card, filter) && isFusion(card) === isExtra)),
    least,
    share: isExtra || filter.card ? SHARES.named : share,
  };
}

/** A selector that may as well find the opponent's cards asks for nothing, unless it names a kind. */
function needsIn(selector: Selector | string | undefined, least = 1): Need[] {
  if (typeof selector !== 'object' || selector.side === 'foe' || asksNothing(selector)) return [];
  return selector.side === 'own' || selector.kind ? [needOf(selector, least)] : [];
}

function needsOfEffect(effect: Effect): Need[] {
  const condition = 'condition' in effect ? effect.condition : undefined;
  const asked = condition?.if === 'atLeast' ? needsIn(condition.of, condition.count) : [];
  if (effect.type === 'continuous') {
    return [...asked, ...('to' in effect ? needsIn(effect.to) : []), ...('per' in effect ? needsIn(effect.per) : [])];
  }
  const cause = effect.type === 'triggered' ? SET_OFF_BY[effect.when] : undefined;
  const ofSteps = effect.steps.flatMap((step) => {
    if ('find' in step) return needOf(step.find, 1, SHARES.sought);
    if (step.do === 'fuse') return needOf(FUSION);
    return 'on' in step ? needsIn(step.on) : 'per' in step ? needsIn(step.per) : [];
  });
  return [...asked, ...(cause ? [needOf(cause)] : []), ...needsIn(effect.target), ...ofSteps];
}

function needsOfFusion({ materials }: FusionCard): Need[] {
  const timesNamed = (filter: Filter): number =>
    materials.filter((other) => JSON.stringify(other) === JSON.stringify(filter)).length;
  return [
    { metBy: FUSERS, least: 1, share: SHARES.sought },
    ...materials.map((filter) => needOf({ ...filter, type: 'monster' }, timesNamed(filter))),
  ];
}

const known = new WeakMap<Card, Need[]>();

/** For a fusion monster, only what it takes to make it. */
export function needsOf(card: Card): Need[] {
  let needs = known.get(card);
  if (!needs) known.set(card, (needs = isFusion(card) ? needsOfFusion(card) : card.effects.flatMap(needsOfEffect)));
  return needs;
}

export function countMeeting(need: Need, cards: readonly Card[]): number {
  return cards.reduce((count, card) => count + Number(need.metBy.has(card)), 0);
}

function canPay([first, ...rest]: readonly Filter[], monsters: readonly Card[]): boolean {
  if (!first) return true;
  const others = (at: number): Card[] => monsters.filter((_, index) => index !== at);
  return monsters.some((card, at) => monsters.indexOf(card) === at && fits(card, first) && canPay(rest, others(at)));
}

/** Whether these cards hold a different monster for each material. */
export function hasMaterials({ materials }: FusionCard, cards: readonly Card[]): boolean {
  return canPay(
    materials,
    cards.filter((card) => card.type === 'monster' && !isFusion(card)),
  );
}

/** Whether all that the card says can come about in a deck with these other cards. */
export function isSupported(card: Card, others: readonly Card[]): boolean {
  if (isFusion(card) && !hasMaterials(card, others)) return false;
  return needsOf(card).every((need) => countMeeting(need, others) >= need.least);
}

/** Each card of a deck that the rest does not support, once. */
export function unsupportedIn(deck: readonly Card[]): Card[] {
  return deck.filter(
    (card, at) => deck.indexOf(card) === at && !isSupported(card, [...deck.slice(0, at), ...deck.slice(at + 1)]),
  );
}
