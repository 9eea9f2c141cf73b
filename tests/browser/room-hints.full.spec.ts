import { expect } from '@playwright/test';
import { button, movesShown } from './support/app';
import { answer, turnNow } from './support/mighty';
import { setUp, startMatch, test } from './support/room';

test('a room gives no hints unless the table allows them', async ({ club }) => {
  const { pages } = await club.gather(2);
  await startMatch(pages);
  for (const page of pages) {
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(button(page, /^(Hint|Cards still out)$/)).toHaveCount(0);
  }
});

test('a guest plays a hint where the table allows them', async ({ club }) => {
  const { pages } = await club.gather(2);
  const [opener, guest] = pages;
  await setUp(opener, 'Allow hints');
  await expect(guest.getByText('Hints allowed')).toBeVisible();
  await startMatch(pages);
  for (let asked = null; asked !== 'bid'; asked = await turnNow(guest)) {
    if (asked) await answer(guest, asked);
    const turn = await turnNow(opener);
    if (turn) await answer(opener, turn);
  }

  const moves = await movesShown(opener);
  await button(guest, 'Menu').click();
  await button(guest, 'Hint').click();
  await button(guest, /^Play: /)
    .first()
    .click();
  await expect.poll(() => movesShown(opener)).toBeGreaterThan(moves);
});
