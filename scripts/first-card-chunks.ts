import { existsSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Each chunk takes what its modules import, less what an earlier chunk has taken. */
const CHUNKS: [name: string, roots: RegExp][] = [
  [
    'shell',
    /kit\/src\/runtime\/client\/entry\.js$|client-optimized\/app\.js$|src\/routes\/\+(layout|page|error)\.svelte$/,
  ],
  ['table', /src\/routes\/table\/[^/]+\/\+page\.svelte$/],
  ['mighty', /src\/lib\/(ui\/games\/mighty\/board\/screen|games\/mighty\/mighty)\.ts$/],
];
const MESSAGE_BARREL = /paraglide\/messages(\/_index)?\.js$/;

/** Left alone, the way to the first card comes in some forty small files, which compress far worse than three. */
export function firstCardChunks(): Plugin {
  const chunkOf = new Map<string, string>();
  return {
    name: 'first-card-chunks',
    apply: 'build',
    applyToEnvironment: (environment) => environment.config.consumer === 'client',
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    buildEnd() {
      const take = (id: string, name: string): void => {
        if (chunkOf.has(id)) return;
        chunkOf.set(id, name);
        for (const imported of this.getModuleInfo(id)?.importedIds ?? []) {
          if (!MESSAGE_BARREL.test(imported)) take(imported, name);
          // The barrel imports every message, so follow only those that the module names.
          else if (existsSync(id)) {
            for (const [, key] of readFileSync(id, 'utf8').matchAll(/\bm\.(\w+)/g))
              take(imported.replace(/\.js$/, `/${key}.js`), name);
          }
        }
      };
      for (const [name, roots] of CHUNKS) for (const id of this.getModuleIds()) if (roots.test(id)) take(id, name);
    },
    outputOptions: (options) => ({
      ...options,
      // The first chunk lists every page's style sheets, so their names are kept short.
      assetFileNames: ({ names }) =>
        `_app/immutable/assets/${names[0]?.endsWith('.css') ? '' : '[name].'}[hash][extname]`,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: (id) => chunkOf.get(id) ?? null }] },
    }),
  };
}
