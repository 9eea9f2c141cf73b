import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Random } from '$lib/core/random';
import { COMMIT } from './baseline-build';

const FOLDER = resolve(`node_modules/.cache/playouts-${COMMIT}`);

/** The last release's own measure of its engine, from the repository's history and through the same loader. */
export async function releasedPlayouts(): Promise<(milliseconds: number, random: Random) => number> {
  mkdirSync(FOLDER, { recursive: true });
  const sources = execFileSync('git', ['archive', COMMIT, 'package.json', 'src/lib/games', 'scripts/bench']);
  execFileSync('tar', ['-x', '-C', FOLDER], { input: sources });
  const bench = `${FOLDER}/scripts/bench/playouts.ts`;
  writeFileSync(
    bench,
    `${readFileSync(bench, 'utf8').replaceAll('$lib', '../../src/lib')}export { playoutsPerSecond };`,
  );
  return (await import(pathToFileURL(bench).href)).playoutsPerSecond;
}
