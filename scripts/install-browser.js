// Makes sure that the browser tests have their programs. With --full, also those of the slow tests.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium, findOnPath } from './find-program.js';

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
const canUseApt = process.getuid?.() === 0 && findOnPath('apt-get') !== undefined;
const hasChromium = findChromium() !== undefined || existsSync(chromium.executablePath());

const FULL_PACKAGES = {
  'firefox-esr': 'firefox-esr',
  turnserver: 'coturn',
  nft: 'nftables',
  ip: 'iproute2',
  caddy: 'caddy',
  nginx: 'nginx-light',
  WebKitWebDriver: 'webkit2gtk-driver',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};
const missing = Object.entries(process.argv.includes('--full') ? FULL_PACKAGES : {})
  .filter(([program]) => findOnPath(program) === undefined)
  .map(([, name]) => name);

if (!hasChromium) {
  if (canUseApt) missing.push('chromium', 'fonts-noto-cjk');
  else run('npx playwright install chromium');
}
if (missing.length > 0) {
  if (!canUseApt) {
    console.error(`The slow tests need these packages: ${missing.join(', ')}`);
    process.exit(1);
  }
  run(`apt-get update -qq && apt-get install -qq -y ${missing.join(' ')}`);
}
