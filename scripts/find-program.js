import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @param {...string} names */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The Chromium named in CHROMIUM or found on PATH. Without one, Playwright falls back to its own. */
export function findChromium() {
  return process.env.CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
}
