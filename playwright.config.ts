import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './tests/browser/support/chromium';

/** By the file's name, or by a tag. */
const SLOW_TESTS = /\.full\.spec\.ts|@full/;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  expect: { timeout: 20_000 },
  use: { viewport: { width: 360, height: 740 }, locale: 'en-GB', launchOptions: LAUNCH_OPTIONS },
  projects: [
    { name: 'quick', grepInvert: SLOW_TESTS, timeout: 180_000 },
    { name: 'full', grep: SLOW_TESTS, timeout: 600_000 },
  ],
});
