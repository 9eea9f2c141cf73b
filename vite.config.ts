import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { firstCardChunks } from './scripts/first-card-chunks.ts';

const SLOW_TESTS = '{src,tests,scripts}/**/*.full.test.ts';
const TESTS_BY_MODE: Record<string, string[]> = {
  // For the edit loop: none of these needs a build, or runs the simulator or the arena.
  unit: ['src/**/*.test.ts', 'tests/messages.test.ts'],
  full: [SLOW_TESTS],
};

export default defineConfig(({ mode }) => ({
  plugins: [sveltekit(), firstCardChunks()],
  build: {
    // A link for each file that a part imports holds up the page, and the service worker has them all already.
    modulePreload: { resolveDependencies: () => [] },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { format: 'es' },
  test: {
    include: TESTS_BY_MODE[mode] ?? ['{src,tests,scripts}/**/*.test.ts'],
    exclude: mode === 'full' ? [] : [SLOW_TESTS],
    maxWorkers: 2,
    setupFiles: ['tests/setup.ts'],
    testTimeout: mode === 'full' ? 1_800_000 : 120_000,
  },
}));
