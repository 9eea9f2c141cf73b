import { type BrowserContext, expect } from '@playwright/test';
import { button, openAddress } from './support/app';
import { inviteOf } from './support/network-pages';
import { createRoom, members, test } from './support/room';

const CHAT_APPS = {
  KakaoTalk: {
    agent:
      'Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/10.9.5 (INAPP)',
    wayOut: (address: string) => `kakaotalk://web/openExternal?url=${encodeURIComponent(address)}`,
  },
  LINE: {
    agent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari Line/15.12.1',
    wayOut: (address: string) => address.replace(/#|$/, '?openExternalBrowser=1$&'),
  },
};

/** A web view goes by another name, and lacks what only a browser has. */
const asWebView = (agent: string) => (context: BrowserContext) =>
  context.addInitScript((userAgent) => {
    for (const name of ['serviceWorker', 'share', 'clipboard', 'wakeLock', 'storage', 'vibrate']) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
    Object.defineProperty(navigator, 'userAgent', { value: userAgent });
  }, agent);

test('inside a chat app an invite joins, and the real browser is offered', async ({ club }) => {
  const opener = await club.phone();
  await createRoom(opener);
  const invite = await inviteOf(opener);
  await expect(opener.getByText('Open in your browser')).toBeHidden();
  for (const [name, { agent, wayOut }] of Object.entries(CHAT_APPS)) {
    const guest = await club.phone({ prepare: asWebView(agent) });
    const link = guest.getByRole('link', { name: 'Open the browser' });
    await button(guest, /^Install/).click();
    await expect(link).toHaveAttribute('href', wayOut(invite.split('#')[0]));

    await openAddress(guest, invite);
    await expect(members(opener)).toHaveCount(2);
    await button(guest, new RegExp(`inside ${name}`)).click();
    await expect(link).toHaveAttribute('href', wayOut(invite));

    // Once the browser has taken over, the player is not left in the room twice.
    await link.evaluate((element: HTMLElement) => {
      element.addEventListener('click', (event) => event.preventDefault());
      element.click();
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
    await expect(members(opener)).toHaveCount(1);
  }
});
