import type { Page } from '@playwright/test';

/** Follows a link, so that the page keeps what it has in memory. */
export const follow = (page: Page, href: string) =>
  page.evaluate((to) => {
    const link = document.body.firstElementChild!.appendChild(Object.assign(document.createElement('a'), { href: to }));
    link.click();
    link.remove();
  }, href);
