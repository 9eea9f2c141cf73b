// Copies the pictures that the cards use out of game-icons, so that the app bundles those alone.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { POOL, bareMonster } from '../src/lib/games/duel/pool';

const FOLDER = 'src/lib/ui/games/duel/pictures';
/** Home shows these two as files, before any of the duel's code has loaded. */
const ON_HOME = ['sea-serpent', 'spiked-dragon-head'];

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json') as {
  icons: Record<string, { body: string } | undefined>;
};

function outlineOf(picture: string): string {
  const outlines = [...(icons[picture]?.body ?? '').matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
  if (outlines.length === 0) throw new Error(`game-icons has no picture named "${picture}".`);
  // A first move is absolute even in lower case, and must stay so once the paths are joined.
  return outlines.join('M0 0');
}

mkdirSync(FOLDER, { recursive: true });
const pictures = [...POOL, bareMonster(1, 0, 0)].map(({ picture }) => [picture, outlineOf(picture)]);
writeFileSync(`${FOLDER}/outlines.json`, JSON.stringify(Object.fromEntries(pictures)));
for (const picture of ON_HOME) {
  const credit = `<!-- "${picture}" from game-icons.net, CC BY 3.0 -->`;
  const path = `<path fill="#fff6e8" d="${outlineOf(picture)}"/>`;
  writeFileSync(
    `${FOLDER}/${picture}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${credit}${path}</svg>\n`,
  );
}
