import { expect, type Locator, type Page } from '@playwright/test';

/** Why the focus is on nothing real, or null if it is. */
function focusFault() {
  const focused = document.activeElement!;
  if (focused === document.body) return 'The focus is on the body';
  const isReal = focused.getClientRects().length > 0 && !focused.matches(':disabled, [inert] *');
  const hasName = focused.ariaLabel || focused.textContent?.trim() || (focused as HTMLInputElement).labels?.length;
  return isReal && hasName ? null : focused.outerHTML.slice(0, 200);
}

export const expectFocus = (page: Page) => expect.poll(() => page.evaluate(focusFault)).toBeNull();

/** Presses each key, and expects the focus to be on something real after it. */
export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await expectFocus(page);
  }
}

/** Moves to an element with Tab and Shift+Tab, whichever way it lies. */
export async function tabTo(page: Page, target: Locator) {
  for (let step = 0; step < 80; step++) {
    const key = await target.evaluate((element) => {
      const place = document.activeElement!.compareDocumentPosition(element);
      return place === 0 ? null : place & Node.DOCUMENT_POSITION_FOLLOWING ? 'Tab' : 'Shift+Tab';
    });
    if (key === null) return;
    await press(page, key);
  }
  throw new Error(`Tab never reaches ${target}`);
}

export async function activate(page: Page, target: Locator) {
  await tabTo(page, target);
  await press(page, 'Enter');
}

/** Hears what a screen reader would from a table: each line that is added to its log. Call it before the page opens. */
export async function listen(page: Page) {
  const lines: string[] = [];
  await page.exposeFunction('hear', (line: string) => lines.push(line));
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (!(target instanceof Element) || !target.matches('[data-testid=spoken][aria-live]')) continue;
        for (const { textContent } of addedNodes) if (textContent?.trim()) Reflect.get(window, 'hear')(textContent);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  return lines;
}
