import { expect } from '@playwright/test';
import { expectAccessible } from './support/access';
import { button } from './support/app';
import { startMatch, test } from './support/room';

test('on a desktop the auction, the scores and the chat stand beside the table', async ({ club }) => {
  const { pages } = await club.gather(2);
  const [desktop, phone] = pages;
  await startMatch(pages);
  await desktop.setViewportSize({ width: 1280, height: 720 });
  const chat = desktop.getByTestId('chat-column');
  await chat.getByRole('textbox').fill('Good luck');
  await desktop.keyboard.press('Enter');
  await expect(phone.getByTestId('toasts')).toContainText('Good luck');

  await button(phone, 'Chat').click();
  await phone.getByRole('textbox').fill('You too');
  await phone.keyboard.press('Enter');
  await expect(chat).toContainText('You too');
  await expect(desktop.getByTestId('toasts')).not.toContainText('You too');
  await expect(desktop.getByText('unread')).toHaveCount(0);
  for (const part of [chat, desktop.getByTestId('auction'), desktop.getByRole('table', { name: 'Score sheet' })])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(desktop);

  await chat.getByRole('textbox').fill('Half a thou');
  await desktop.setViewportSize({ width: 360, height: 740 });
  await button(desktop, 'Chat').click();
  await expect(desktop.getByRole('textbox')).toHaveValue('Half a thou');
});
