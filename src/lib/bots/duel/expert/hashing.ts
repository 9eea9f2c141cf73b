import type { Card } from '$lib/games/duel/card';
import type { Effect } from '$lib/games/duel/effects/effect';

/** A trait is a few small numbers, hashed to one of this many weights. */
export const TRAIT_COUNT = 1 << 15;

export function traitOf(group: number, one: number, two = 0, three = 0, four = 0): number {
  const hash =
    Math.imul(group ^ (group >>> 15), 0x2c1b3c6d) +
    Math.imul((((one << 6) + two) << 12) + (three << 6) + four, 0x297a2d39);
  return Math.imul(hash ^ (hash >>> 15), 0x735a2d97) >>> 17;
}

/** An effect without its numbers, kinds and conditions. */
function outlineOf(effect: Effect): unknown[] {
  if (effect.type === 'continuous') return [effect.gives, 'to' in effect && typeof effect.to];
  const { steps, target, cost } = effect;
  const verbs = steps.map((step) => [step.do, 'on' in step && (typeof step.on === 'string' ? step.on : step.on.zone)]);
  return [effect.type === 'triggered' ? effect.when : effect.answers, verbs, target?.zone, cost?.pay];
}

const signatures = new WeakMap<Card, number>();

/** A number for the kind of thing that a card does, read from its data: cards that work alike share their weights. */
export function signatureOf(card: Card): number {
  let signature = signatures.get(card);
  if (signature === undefined) {
    const own = card.type === 'monster' ? [] : [card.speed, card.duration];
    const text = JSON.stringify([card.type, own, card.effects.map(outlineOf)]);
    signature = [...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 7) << 8;
    signatures.set(card, signature);
  }
  return signature;
}

/** From 0 to 6: how a number compares with another, with 3 for equal. */
export function compare(one: number, other: number): number {
  const gap = one - other;
  if (gap === 0) return 3;
  const size = Math.abs(gap) > 700 ? 3 : Math.abs(gap) > 300 ? 2 : 1;
  return gap > 0 ? 3 + size : 3 - size;
}

/** Which step of this size an amount is on, up to `most`. */
export function band(amount: number, size: number, most = 15): number {
  return Math.min(most, (amount / size) | 0);
}
