// Redraws static/avatars, static/icons and the picture of a link. The results are committed, so a build needs no browser.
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
  rivet: 'robot-golem',
  servo: 'mecha-head',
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

const slab = readFileSync('node_modules/@fontsource/roboto-slab/files/roboto-slab-latin-700-normal.woff2', 'base64');
const card = (rank, suit, colour, turn, ground = '#fdf9ee') =>
  `<div class="card" style="color:${colour};background:${ground};rotate:${turn}deg">${rank}<i>${suit}</i><b>${suit}</b></div>`;
// Some chats cut it to a square, so all that matters is in the middle.
await page.setViewportSize({ width: 1200, height: 630 });
await page.setContent(`<style>
  @font-face { font-family: Slab; src: url(data:font/woff2;base64,${slab}); font-weight: 700 }
  body { margin: 0; height: 630px; overflow: hidden; font: 700 64px/1 Slab; background: radial-gradient(circle at 50% 40%, #1b8168, #0c4638 70%) }
  .card { position: absolute; left: 505px; top: 62px; width: 190px; height: 272px; padding: 14px 18px; box-sizing: border-box;
    border-radius: 20px; box-shadow: 0 8px 22px #0009; transform-origin: 50% 170% }
  i { display: block; font: 50px/1 sans-serif } b { position: absolute; right: 16px; bottom: 8px; font: 130px/1 sans-serif }
  h1 { position: absolute; inset: 468px 0 auto; margin: 0; color: #ffe096; font-size: 92px; text-align: center }
</style>${card('J', '♣', '#171a21', -25)}${card('Q', '♦', '#c01d2e', -9)}${card('K', '♥', '#c01d2e', 7)}
${card('A', '♠', '#171a21', 23, 'linear-gradient(150deg, #fff4cf, #f4c65d)')}<h1>Pocket Table</h1>`);
await page.evaluate('document.fonts.ready');
await page.screenshot({ path: 'static/preview.jpg', quality: 82 });
await browser.close();
