import { type BrowserContext, expect, type Page } from '@playwright/test';
import { button } from './app';
import { startMatch, switchOnAutoplay } from './room';

declare const connections: RTCPeerConnection[];

export function keepConnections(context: BrowserContext) {
  return context.addInitScript(() => {
    const connections: RTCPeerConnection[] = [];
    Object.assign(window, { connections });
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(configuration?: RTCConfiguration) {
        super(configuration);
        connections.push(this);
      }
    };
  });
}

export function withoutWebRtc(context: BrowserContext) {
  return context.addInitScript('delete window.RTCPeerConnection');
}

/** The kind of each end of every open connection. */
export function pathsOf(page: Page) {
  return page.evaluate(() =>
    connections
      .filter(({ connectionState }) => connectionState === 'connected')
      .map(({ sctp }) => sctp!.transport.iceTransport.getSelectedCandidatePair()!)
      .map(({ local, remote }) => `${local.type} to ${remote.type}`),
  );
}

export async function fillNetwork(page: Page, { broker = '', servers = '', relayOnly = false }) {
  await page.getByRole('textbox', { name: 'Broker' }).fill(broker);
  await page.getByLabel('STUN and TURN servers').fill(servers);
  if (relayOnly) await page.getByRole('switch', { name: 'Relay only' }).click();
  await button(page, 'Save').click();
}

export async function setNetwork(page: Page, settings: Parameters<typeof fillNetwork>[1]) {
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Network for rooms' }).click();
  await fillNetwork(page, settings);
  await expect(page.getByLabel('Your name')).toBeVisible();
  await page.getByRole('link', { name: 'Back', exact: true }).click();
}

export async function inviteOf(page: Page) {
  await button(page, 'Share').click();
  const link = await page.getByLabel('Invite link').inputValue();
  await button(page, 'Close').click();
  return link;
}

export async function playOneHand(pages: Page[]) {
  await startMatch(pages);
  await switchOnAutoplay(pages);
  for (const page of pages) await expect(page.getByText('Deal verified')).toBeVisible({ timeout: 150_000 });
}
