import type { Browser, BrowserContext, Page } from '@playwright/test';
import { answer, turnNow } from '../../tests/browser/support/mighty';
import { createRoom, joinRoom, members, openClub, startMatch } from '../../tests/browser/support/room';
import { percentile } from './percentile';

/** A person takes at least this long over a card, and the last one has finished moving by then. */
const THINKING_MS = 400;
const TRICK_SHOWN_MS = 1400;
const SEATS = 5;

/** What each page notes about itself. Times are by the machine's clock, which all pages share. */
interface Notes {
  tappedAt: number;
  /** When the member list first showed, and when the latest card appeared on the table. */
  joinedAt: number;
  cardAt: number;
  /** When `data-moves` last changed, which it does once the host has committed a move. */
  committedAt: number;
  bytes: number;
}
declare const notes: Notes;

// A string, because tsx would add helpers of its own to a function.
const TAKE_NOTES = `{
  const notes = (window.notes = { tappedAt: 0, joinedAt: 0, cardAt: 0, committedAt: 0, bytes: 0 });
  addEventListener('pointerup', () => (notes.tappedAt = Date.now()), true);
  new MutationObserver((changes) => {
    if (!notes.joinedAt && document.querySelector('[data-testid=member]')) notes.joinedAt = Date.now();
    for (const { attributeName, addedNodes } of changes) {
      if (attributeName) notes.committedAt = Date.now();
      for (const node of addedNodes) if (node.matches?.('.played, :has(.played)')) notes.cardAt = Date.now();
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-moves'] });
  const listen = RTCDataChannel.prototype.addEventListener;
  RTCDataChannel.prototype.addEventListener = function (type, ...rest) {
    if (type === 'message') listen.call(this, type, ({ data }) => (notes.bytes += new Blob([data]).size));
    listen.call(this, type, ...rest);
  };
}`;

const readNotes = (pages: Page[]): Promise<Notes[]> => Promise.all(pages.map((page) => page.evaluate(() => notes)));

/** Five people play one hand by tapping, at the app's own pace. Gives each card's delays. */
async function playHand(pages: Page[]): Promise<{ own: number[]; everywhere: number[] }> {
  const delays = { own: [] as number[], everywhere: [] as number[] };
  for (let seat = 0; ; seat = (seat + 1) % SEATS) {
    const page = pages[seat];
    const turn = await turnNow(page);
    if (turn === 'result') return delays;
    if (turn) await answer(page, turn, seat === 0);
    if (turn) await page.waitForTimeout(THINKING_MS);
    if (turn !== 'card') continue;

    const { tappedAt } = await page.evaluate(() => notes);
    for (const other of pages) await other.waitForFunction((at) => notes.committedAt >= at, tappedAt);
    const all = await readNotes(pages);
    delays.own.push(all[seat].cardAt - tappedAt);
    delays.everywhere.push(Math.max(...all.map(({ committedAt }) => committedAt)) - tappedAt);
    if (delays.own.length % SEATS === 0) await page.waitForTimeout(TRICK_SHOWN_MS);
  }
}

/** Five browser contexts in one room on loopback. `site` is another server to use, and `script` runs in each page. */
export async function benchRoom(browser: Browser, site?: string, script = ''): Promise<Record<string, number>> {
  const club = await openClub(browser);
  try {
    const prepare = (context: BrowserContext): Promise<unknown> => context.addInitScript(TAKE_NOTES + script);
    const pages: Page[] = [];
    while (pages.length < SEATS) pages.push(await club.phone({ realPace: true, prepare }));
    if (site) for (const page of pages) await page.goto(site);
    const [opener, ...guests] = pages;
    const code = await createRoom(opener);
    for (const guest of guests) await joinRoom(guest, code);
    const joins = (await readNotes(guests)).map(({ joinedAt, tappedAt }) => joinedAt - tappedAt);
    for (const page of pages)
      await members(page)
        .nth(SEATS - 1)
        .waitFor();

    const before = await readNotes(guests);
    const startedAt = Date.now();
    await startMatch(pages);
    const { own, everywhere } = await playHand(pages);
    const received = (await readNotes(guests)).map(({ bytes }, guest) => bytes - before[guest].bytes);
    return {
      slowestJoinMs: Math.max(...joins),
      cardOnOwnScreenP95Ms: percentile(own, 0.95),
      cardOnAllScreensP95Ms: percentile(everywhere, 0.95),
      guestKilobytesPerHand: Math.max(...received) / 1000,
      handSeconds: (Date.now() - startedAt) / 1000,
    };
  } finally {
    await club.close();
  }
}
