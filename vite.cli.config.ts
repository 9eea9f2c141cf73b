import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// The command line, bundled into dist/. Only the server's own packages stay outside the bundle.
export default defineConfig({
  resolve: { alias: { $lib: fileURLToPath(new URL('src/lib', import.meta.url)) } },
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: { ssr: 'src/cli/main.ts', outDir: 'dist', target: 'node20' },
});
