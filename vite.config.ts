import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';
import { firstCardChunks } from './scripts/first-card-chunks.ts';

const TESTS = '{src,tests,scripts}/**/*.test.ts';
const SLOW_TESTS = '{src,tests,scripts}/**/*.full.test.ts';
/** These change no global, so they can share loaded modules, which saves much of their time. */
const SELF_CONTAINED = 'src/lib/{core,games,net,room,table}/**/!(cards).test.ts';

export function projectsOf(include: string[]): TestProjectConfiguration[] {
  return [
    { extends: true, test: { name: 'shared', include: [SELF_CONTAINED], isolate: false } },
    { extends: true, test: { name: 'isolated', include, exclude: [SELF_CONTAINED] } },
  ];
}

export default defineConfig(({ mode }) => ({
  plugins: [sveltekit(), firstCardChunks()],
  build: {
    // A link for each file that a part imports holds up the page, and the service worker has them all already.
    modulePreload: { resolveDependencies: () => [] },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { format: 'es' },
  test: {
    ...(mode === 'full' ? { include: [SLOW_TESTS] } : { exclude: [SLOW_TESTS], projects: projectsOf([TESTS]) }),
    maxWorkers: 2,
    setupFiles: ['tests/setup.ts'],
    testTimeout: mode === 'full' ? 1_800_000 : 120_000,
  },
}));
