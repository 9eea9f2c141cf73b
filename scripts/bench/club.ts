import { makeClubFile } from '../../src/lib/club/file';
import { startStaticHost } from '../../tests/browser/support/static-host';
import { onDisk, timeOpening } from './history';
import { SAMPLE_CLUB, sampleLedger } from './sample-club';

const [FEW, MANY] = [500, 20_000];
const PEOPLE = 60;
const PATIENCE_MS = 600_000;

async function measure(home: string, hands: number): Promise<Record<string, number>> {
  const { id, key } = SAMPLE_CLUB;
  const content = await makeClubFile(id, key, sampleLedger(hands, PEOPLE, Date.now())).text();
  return onDisk(`${home}#/clubs`, content, async (page, file) => {
    const began = performance.now();
    await page.getByLabel('Add a member’s records').setInputFiles(file);
    await page.getByTestId('ledger-outcome').getByText('Added').waitFor({ timeout: PATIENCE_MS });
    return {
      clubFileMs: performance.now() - began,
      standingsMs: await timeOpening(page, home, `#/clubs/${id}`, 'standing'),
      clubChartMs: await timeOpening(page, home, `#/clubs/${id}`, 'evening'),
    };
  });
}

/** A club's standings over all time, with few hands in its ledger and with many. */
export async function benchClub(): Promise<Record<string, number>> {
  const host = await startStaticHost();
  const figures: Record<string, number> = {};
  try {
    for (const hands of [FEW, MANY])
      for (const [name, value] of Object.entries(await measure(host.url, hands))) figures[`${name}At${hands}`] = value;
  } finally {
    await host.stop();
  }
  const ratio = (name: string): number => figures[`${name}At${MANY}`] / figures[`${name}At${FEW}`];
  return { ...figures, standingsRatio: ratio('standingsMs'), clubChartRatio: ratio('clubChartMs') };
}
