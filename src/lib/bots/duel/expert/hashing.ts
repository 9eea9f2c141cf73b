import { effectOf, type Card } from '$lib/games/duel/card';

/** A trait is a few small numbers, hashed to one of this many weights. */
export const TRAIT_COUNT = 1 << 14;

export function traitOf(group: number, one: number, two = 0, three = 0, four = 0): number {
  const hash =
    Math.imul(group ^ (group >>> 15), 0x2c1b3c6d) +
    Math.imul((((one << 6) + two) << 12) + (three << 6) + four, 0x297a2d39);
  return Math.imul(hash ^ (hash >>> 15), 0x735a2d97) >>> 18;
}

const signatures = new WeakMap<Card, number>();

/** A number for the kind of thing that a card does, read from its data: cards that work alike share their weights. */
export function signatureOf(card: Card): number {
  let signature = signatures.get(card);
  if (signature === undefined) {
    const { trigger, steps, target, cost } = effectOf(card);
    const zones = steps.map((step) => ('on' in step && typeof step.on !== 'string' ? step.on.zone : ''));
    const own = card.type === 'monster' ? [card.pierces] : [card.speed, card.aura?.gives, card.duration];
    const text = [card.type, trigger, steps.map((step) => step.do), zones, target?.zone, cost?.pay, own].join();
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
