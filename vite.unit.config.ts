import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { projectsOf } from './vite.config.ts';

/** These play hundreds of whole games. */
const LONG_PLAY = [
  'src/lib/bots/**/{fairness,*-bots,*-expert}.test.ts',
  'src/lib/room/evening.test.ts',
  'src/lib/table/secrecy.test.ts',
  'src/lib/games/*/{mighty,duel}.test.ts',
];

// The tests for the edit loop: those of `npm test` that are quick and need no build.
export default defineConfig({
  plugins: [sveltekit()],
  test: {
    exclude: ['**/*.full.test.ts', ...LONG_PLAY],
    maxWorkers: 2,
    setupFiles: ['tests/setup.ts'],
    testTimeout: 120_000,
    projects: projectsOf(['src/**/*.test.ts', 'tests/messages.test.ts']),
  },
});
