import { outlineOf } from '../card/outline';
import { paletteOf } from '../card/palette';
import { emblemOf, type Look } from './looks';

/** A mat, as the custom property `--mat` to use for a background. */
export function matStyle(look: Look): string {
  if (look === 'usual') return '--mat:radial-gradient(farthest-side, #34347a, #15152f 115%)';
  if (look === 'table') return '--mat:radial-gradient(farthest-side, var(--felt-hi) -40%, var(--felt-lo) 70%)';
  const card = emblemOf(look);
  const path = `<path fill="#fff" opacity=".13" d="${outlineOf(card)}"/>`;
  const picture = encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-24 -24 560 560">${path}</svg>`);
  const ground = 'radial-gradient(farthest-side, var(--glow) -110%, var(--deep) 90%)';
  return `${paletteOf(card)};--mat:url("data:image/svg+xml,${picture}") center / contain no-repeat, ${ground}`;
}
