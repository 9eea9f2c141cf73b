import type { Page } from '@playwright/test';
import { makeClubFile } from '../../src/lib/club/file';
import { startStaticHost } from '../../tests/browser/support/static-host';
import { onDisk, timeOpenings } from './history';
import { SAMPLE_CLUB, sampleLedger } from './sample-club';

const [FEW, MANY] = [500, 20_000];
const PEOPLE = 60;
const PATIENCE_MS = 600_000;
/** Each figure, and what the page must show for it. The chart and the evenings come after the standings. */
const PARTS = { standings: 'standing', clubChart: 'evening' };

/** A club's standings over all time, with few hands in its ledger and with many. */
export async function benchClub(): Promise<Record<string, number>> {
  const host = await startStaticHost();
  const figures: Record<string, number> = {};

  async function withLedger(hands: number, use: (page: Page) => Promise<void>): Promise<void> {
    const ledger = makeClubFile(SAMPLE_CLUB.id, SAMPLE_CLUB.key, sampleLedger(hands, PEOPLE, Date.now()));
    await onDisk(`${host.url}#/clubs`, await ledger.text(), async (page, file) => {
      const began = performance.now();
      await page.getByLabel('Add a member’s records').setInputFiles(file);
      await page.getByTestId('ledger-outcome').getByText('Added').waitFor({ timeout: PATIENCE_MS });
      figures[`clubFileMsAt${hands}`] = performance.now() - began;
      await use(page);
    });
  }

  async function compare(pages: Page[]): Promise<void> {
    for (const [name, testId] of Object.entries(PARTS)) {
      const [few, many] = await timeOpenings(pages, host.url, `#/clubs/${SAMPLE_CLUB.id}`, testId);
      Object.assign(figures, {
        [`${name}MsAt${FEW}`]: few,
        [`${name}MsAt${MANY}`]: many,
        [`${name}Ratio`]: many / few,
      });
    }
  }

  await withLedger(FEW, (few) => withLedger(MANY, (many) => compare([few, many]))).finally(() => host.stop());
  return figures;
}
