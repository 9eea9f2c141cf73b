import { expect } from '@playwright/test';
import { expectInPlay, finishHand, playIntoTrick, timeTakeover, trouble } from './support/faults';
import { startMatch, test } from './support/room';

test("the host's page is closed in mid-trick, the same hand goes on, and the host returns as a guest @full", async ({
  club,
}) => {
  const { pages } = await club.gather(3, {}, ['Ann', 'Bo', 'Cy']);
  const [host, ...guests] = pages;
  await startMatch(pages);
  const shown = await playIntoTrick(pages);
  const address = host.url();

  const took = await timeTakeover(guests, async () => {
    await host.close();
    await expect(trouble(guests[1])).toContainText('Ann');
  });
  console.log(`Takeover: ${took} ms`);
  for (const [index, guest] of guests.entries()) await expectInPlay(guest, shown[index + 1]);

  const returner = await host.context().newPage();
  await returner.goto(address);
  await expectInPlay(returner, shown[0]);
  await finishHand([returner, ...guests]);
});
