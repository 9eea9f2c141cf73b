// One web manifest for each language. They share a start address, so a browser takes them for one app.
import { readFileSync, writeFileSync } from 'node:fs';

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));
const { baseLocale, locales } = read('project.inlang/settings.json');

const icons = ['icon', 'maskable'].flatMap((kind) =>
  [192, 512].map((size) => ({
    src: `icons/${kind}-${size}.png`,
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose: kind === 'maskable' ? kind : undefined,
  })),
);

for (const lang of locales) {
  const m = read(`messages/${lang}.json`);
  const manifest = {
    lang,
    name: 'Pocket Table',
    short_name: 'Pocket Table',
    description: m.app_description,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#091211',
    theme_color: '#091211',
    categories: ['games'],
    icons,
  };
  writeFileSync(`static/manifest${lang === baseLocale ? '' : `.${lang}`}.webmanifest`, JSON.stringify(manifest));
}
