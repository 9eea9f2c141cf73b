import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Move } from '$lib/games/game';
import { USUAL_OPTIONS, type OptionName, type Options } from '$lib/games/mighty/options';
import type { View } from '$lib/games/mighty/view';
import { COMMIT } from '../bench/baseline-build';
import type { Player } from './mighty-players';

const CACHE = resolve(`node_modules/.cache/expert-${COMMIT}/expert.mjs`);
const ENTRY = `
  export { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
  export { expertMove } from '$lib/bots/search/search';
  export { PRESETS } from '$lib/games/mighty/options';`;

interface Release {
  mightyExpert: unknown;
  expertMove(expert: unknown, view: View, options: { seed: number; work: number }): Move;
  PRESETS: { nts: Partial<Options> };
}

async function bundleFromHistory(): Promise<void> {
  const { build } = await import('vite');
  mkdirSync(dirname(CACHE), { recursive: true });
  const root = mkdtempSync(join(tmpdir(), 'pocket-table-release-'));
  try {
    const sources = execFileSync('git', ['archive', COMMIT, 'src/lib/bots', 'src/lib/games'], { maxBuffer: 2 ** 26 });
    execFileSync('tar', ['-x', '-C', root], { input: sources });
    writeFileSync(join(root, 'entry.js'), ENTRY);
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      resolve: { alias: { $lib: join(root, 'src/lib') } },
      build: { ssr: 'entry.js', outDir: dirname(CACHE), emptyOutDir: true, rolldownOptions: { external: ['valibot'] } },
    });
    // A bundle that is cut short must not pass for a whole one.
    renameSync(join(dirname(CACHE), 'entry.mjs'), CACHE);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** The expert of the last release. The first call bundles it from the repository's history. */
export async function releasedExpert(options: Options, work: number): Promise<Player> {
  if (!existsSync(CACHE)) await bundleFromHistory();
  const release: Release = await import(pathToFileURL(CACHE).href);
  const unknown = (Object.keys(options) as OptionName[]).filter(
    (name) => !(name in release.PRESETS.nts) && String(options[name]) !== String(USUAL_OPTIONS[name]),
  );
  if (unknown.length > 0) throw new Error(`The released expert does not know these options: ${unknown.join(', ')}.`);
  return (view, random) => release.expertMove(release.mightyExpert, view, { seed: random(2 ** 32), work });
}
