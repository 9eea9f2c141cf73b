import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { firstCardChunks } from './scripts/first-card-chunks.ts';

const SLOW_TESTS = '{src,tests,scripts}/**/*.full.test.ts';

export default defineConfig(({ mode }) => ({
  plugins: [sveltekit(), firstCardChunks()],
  build: {
    // A link for each file that a part imports holds up the page, and the service worker has them all already.
    modulePreload: { resolveDependencies: () => [] },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { format: 'es' },
  test: {
    include: [mode === 'full' ? SLOW_TESTS : '{src,tests,scripts}/**/*.test.ts'],
    exclude: mode === 'full' ? [] : [SLOW_TESTS],
    maxWorkers: 2,
    setupFiles: ['tests/setup.ts'],
    testTimeout: mode === 'full' ? 1_800_000 : 120_000,
  },
}));
