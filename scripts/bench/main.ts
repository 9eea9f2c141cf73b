import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../../tests/browser/support/chromium';
import { benchBroker } from './broker';
import { benchClub } from './club';
import { benchExpert } from './expert';
import { firstCardKilobytes } from './first-card';
import { benchHistory } from './history';
import { benchLearning } from './learning';
import { benchPlayouts } from './playouts';
import { benchRelay } from './relay';
import { benchReview } from './review';
import { benchRoom } from './room';
import { benchTaps } from './taps';

type Figures = Record<string, number>;

async function inBrowser(measure: (browser: Browser) => Promise<Figures>): Promise<Figures> {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  return measure(browser).finally(() => browser.close());
}

const PARTS: Record<string, () => Promise<Figures>> = {
  playouts: benchPlayouts,
  expert: async () => benchExpert(),
  review: benchReview,
  size: () => inBrowser(async (browser) => ({ firstCardKilobytes: await firstCardKilobytes(browser) })),
  tasks: () => inBrowser(benchTaps),
  history: benchHistory,
  club: benchClub,
  learning: () => inBrowser(benchLearning),
  room: () => inBrowser(benchRoom),
  broker: benchBroker,
  relay: () => inBrowser(benchRelay),
};

/** Each takes five minutes. */
const ONLY_BY_NAME = ['learning', 'relay', 'review'];

const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Use any of: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

const figures: Figures = {};
for (const name of positionals.length > 0
  ? positionals
  : Object.keys(PARTS).filter((part) => !ONLY_BY_NAME.includes(part))) {
  for (const [figure, value] of Object.entries(await PARTS[name]())) {
    figures[figure] = Number(value.toFixed(2));
    console.log(`${figure.padEnd(32)}${figures[figure]}`);
  }
}
if (values.json) console.log(JSON.stringify(figures));
// PeerServer's timers cannot be stopped, and would keep the process alive.
process.stdout.write('', () => process.exit());
