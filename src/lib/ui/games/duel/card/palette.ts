import { isFusion, isPlain, type Card } from '$lib/games/duel/card';

/** Frame, ground, glow and picture. */
const PALETTES = {
  flame: ['#ffa45e', '#4a1410', '#c2461c', '#ffe9c9'],
  tide: ['#6fd6f0', '#0a2a4a', '#1673a8', '#dcf8ff'],
  wild: ['#a6dc78', '#15321a', '#3f8034', '#f0ffd9'],
  dusk: ['#c7a6ff', '#26154a', '#6a3fb5', '#f2e8ff'],
  steel: ['#b9c7d6', '#1b2530', '#54697e', '#f3f8fc'],
  star: ['#8fa8ff', '#0e1448', '#3346c4', '#fff7c8'],
  monster: ['#c9cde0', '#23263a', '#565c7c', '#f4f5fb'],
  spell: ['#f6dc8a', '#3a2e0c', '#96761c', '#fff8dc'],
  trap: ['#ff92b6', '#420f2a', '#a82a5e', '#ffe3ee'],
};

/** The border, and the plate under the name. A spell or trap has a plain frame. */
const FRAMES = {
  plain: ['linear-gradient(var(--tint) 0 0)', '#0b0b18'],
  effect: ['linear-gradient(var(--tint) 30%, #ffc069 60%)', '#54290a'],
  fusion: ['linear-gradient(150deg, #fff, #ff9de6, #a9a0ff, #8ff0ff, #ffe9a0, #ff9de6)', '#45146b'],
};

export function frameOf(card: Card): keyof typeof FRAMES {
  if (isFusion(card)) return 'fusion';
  return card.type !== 'monster' || isPlain(card) ? 'plain' : 'effect';
}

/** A card's colours, as custom properties. */
export function paletteOf(card: Card): string {
  const [tint, deep, glow, pale] = PALETTES[(card.type === 'monster' && card.kind) || card.type];
  const [frame, plate] = FRAMES[frameOf(card)];
  return `--tint:${tint};--deep:${deep};--glow:${glow};--pale:${pale};--frame:${frame};--plate:${plate}`;
}
