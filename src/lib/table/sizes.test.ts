import { describe, expect, it } from 'vitest';
import { seatedPhones } from '../../../tests/support/table-world';
import { mighty } from '../games/mighty/mighty';
import { PRESETS, atSeats } from '../games/mighty/presets';
import type { View } from '../games/mighty/view';

const sittingOut = (seats: number) => ({ ...atSeats(PRESETS.nts, seats), extraSeats: 'sitOut' });

describe.each([
  ['3', 3, atSeats(PRESETS.nts, 3)],
  ['4', 3, PRESETS.busan],
  ['6', 4, PRESETS.daejeon],
  ['7', 7, atSeats(PRESETS.nts, 7)],
  ['6, sitting out', 6, sittingOut(6)],
])('a table of %s', (_, people, options) => {
  it('outlives its host, and everyone left verifies the deal', async () => {
    const { phones, playTo, playOut } = await seatedPhones(mighty, people, { options });
    const [host, ...guests] = phones;
    await playTo(2);
    host.crash();
    await playOut(guests);
    expect(guests.map(({ now }) => now.result?.fairness)).toEqual(guests.map(() => 'verified'));
    expect(guests[0].now.result?.scores).toHaveLength(options.seats);
  });
});

it('a table of two goes on from the same pick when its host is back', async () => {
  const { phones, playTo, playOut, reload, until } = await seatedPhones(mighty, 2, {
    options: atSeats(PRESETS.nts, 2),
  });
  await playTo(7);
  const views = phones.map(({ now }) => now.view);
  reload(phones[0]);
  await until(() => phones[0].now.view, 10_000);
  expect(phones.map(({ now }) => now.view)).toEqual(views);
  await playOut();
  expect(phones[1].now.result?.fairness).toBe('verified');
});

it('at seven the last declarer sits out with the dealer, also under a new host and after a void', async () => {
  const world = await seatedPhones(mighty, 5, { options: sittingOut(7), length: null });
  const [ann, bo, cy, di, ed] = world.phones;
  const viewOf = () => di.now.view as View;
  async function playAndDeal(players: typeof world.phones) {
    await world.playOut(players);
    const { declarer } = viewOf();
    expect(di.now.result?.fairness).toBe('verified');
    di.table.next();
    await world.until(() => !di.now.result, 20_000);
    const { dealer, out } = viewOf();
    expect(out).toEqual([dealer, declarer === dealer ? (dealer + 6) % 7 : declarer].sort());
    return out;
  }
  await playAndDeal(world.phones);
  ann.crash();
  let out = await playAndDeal([bo, cy, di, ed]);
  // The dealer's right is who a table that had forgotten the declarer would leave out.
  while (out.includes((viewOf().dealer + 6) % 7)) out = await playAndDeal([bo, cy, di, ed]);

  // Two are no majority, whether or not the first host still has a vote.
  for (const phone of [bo, ed]) phone.crash();
  await world.pass(7000);
  for (const phone of [cy, di]) phone.table.voidHand();
  await world.pass(100);
  const { setup, host } = cy.now.sequel!;
  for (const phone of [cy, di]) phone.table.close();
  cy.host(setup);
  di.join(setup, host);
  await world.until(() => di.now.view, 500);
  expect(viewOf().out).toEqual(out);
});
