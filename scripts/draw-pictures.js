// Redraws static/avatars and static/icons. The results are committed, so a build needs no browser.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { findChromium } from './find-program.js';

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

// From game-icons.net, CC BY 3.0.
const AVATARS = {
  fox: 'fox-head',
  rabbit: 'rabbit-head',
  bear: 'bear-head',
  owl: 'barn-owl',
  deer: 'deer-head',
  wolf: 'wolf-head',
  tiger: 'tiger-head',
  penguin: 'penguin',
  cat: 'cat',
  panda: 'panda',
  frog: 'frog',
  turtle: 'turtle',
  bolt: 'vintage-robot',
  gizmo: 'robot-antennas',
  pixel: 'mono-wheel-robot',
  cog: 'tracked-robot',
};
/** The largest avatar's picture at three device pixels to one. */
const AVATAR_PIXELS = 180;

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update'],
});
const page = await browser.newPage();

async function draw(file, size, picture) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin:0">${picture.replace('<svg', '<svg style="display:block"')}`);
  await page.screenshot({ path: `static/${file}.png`, omitBackground: true });
}

// Not SVG, which the page would lay out and paint again, on its main thread, whenever a seat changes.
for (const [name, icon] of Object.entries(AVATARS))
  await draw(`avatars/${name}`, AVATAR_PIXELS, `<svg viewBox="0 0 512 512" color="#14201e">${icons[icon].body}</svg>`);

const rounded = readFileSync('static/icons/icon.svg', 'utf8');
// The system cuts a maskable icon to its own shape, and the cards lie within the safe circle.
const square = rounded.replace('rx="112"', '');
for (const [name, size, picture] of [
  ['icon-192', 192, rounded],
  ['icon-512', 512, rounded],
  ['maskable-192', 192, square],
  ['maskable-512', 512, square],
  ['apple-180', 180, square],
])
  await draw(`icons/${name}`, size, picture);
await browser.close();
