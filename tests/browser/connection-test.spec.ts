import { expect } from '@playwright/test';
import { button } from './support/app';
import { test } from './support/room';

test('the connection test contacts nothing until it is started @full', async ({ club }) => {
  const page = await club.phone();
  const contacts: string[] = [];
  page.on('websocket', (socket) => contacts.push(new URL(socket.url()).pathname));
  page.on('request', (request) => request.url().endsWith('network.json') && contacts.push('/network.json'));
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Network for rooms' }).click();
  await button(page, 'Test my connection').click();
  await button(page, 'Start the test').waitFor();
  expect(contacts).toEqual([]);

  await button(page, 'Start the test').click();
  await expect(page.getByRole('status')).toContainText('on almost any network');
  for (const service of ['broker', 'relay']) await expect(page.getByTestId(`test-${service}`)).toContainText('Works');
  expect(contacts).toEqual(['/network.json', '/peerjs', '/peerjs', '/relay', '/relay']);
});
