import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './tests/browser/support/chromium';

const SLOW_TESTS = '**/*.full.spec.ts';

export default defineConfig({
  testDir: 'tests/browser',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  expect: { timeout: 20_000 },
  use: { viewport: { width: 360, height: 740 }, locale: 'en-GB', launchOptions: LAUNCH_OPTIONS },
  projects: [
    { name: 'quick', testMatch: '**/*.spec.ts', testIgnore: SLOW_TESTS, timeout: 180_000 },
    { name: 'full', testMatch: SLOW_TESTS, timeout: 600_000 },
  ],
});
