// Three people play a hand while the loopback drops packets. Prints the counts. Run it under `unshare -rn`.
import { execFileSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { chromium, expect } from '@playwright/test';
import { LAUNCH_OPTIONS } from './chromium';
import { finishHand } from './faults';
import { openClub, startMatch } from './room';

const RULES = `table inet lossy {
  chain input {
    type filter hook input priority 0;
    counter
    numgen random mod 10 0 counter drop
  }
}`;

if (Object.keys(networkInterfaces()).join() !== 'lo')
  throw new Error('This must run in a network namespace of its own.');

const browser = await chromium.launch(LAUNCH_OPTIONS);
const club = await openClub(browser);
try {
  const { pages } = await club.gather(3, { realPace: true });
  await startMatch(pages);
  execFileSync('nft', ['-f', '-'], { input: RULES });
  await finishHand(pages, 300_000);
  expect(club.faults).toEqual([]);
  const listing = execFileSync('nft', ['list', 'table', 'inet', 'lossy'], { encoding: 'utf8' });
  const [packets, dropped] = [...listing.matchAll(/packets (\d+)/g)].map(([, count]) => Number(count));
  console.log(JSON.stringify({ packets, dropped }));
} finally {
  await club.close();
  await browser.close();
}
// The broker's own timers would keep the process alive.
process.exit(0);
