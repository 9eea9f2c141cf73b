import { expect, it } from 'vitest';
import { makeRoomWorld } from '../../../tests/support/room-world';
import { PRESETS } from '../games/mighty/presets';

async function startUnder(options: unknown) {
  const world = await makeRoomWorld();
  const phones = await world.gather(2);
  phones[0].does.changePlan({ terms: { ...phones[0].sees.plan.terms, options, rulesName: 'Friday\nclub' } });
  await world.pass(1000);
  phones[0].does.start();
  await world.pass(1000);
  return { host: phones[0], guest: phones[1], pass: world.pass };
}

it('tells everyone the house rules and their name, and deals by them', async () => {
  const options = { ...PRESETS.standard, lowestBid: 15 };
  const { guest } = await startUnder(options);
  expect(guest.sees.plan.terms).toMatchObject({ options, rulesName: 'Friday club' });
  expect(guest.table?.view).toMatchObject({ options });
});

it('opens no table under options that contradict each other, and says why', async () => {
  const { host, guest } = await startUnder({ ...PRESETS.standard, noTrump: false });
  expect(host.sees.problem).toEqual({ key: 'problem_house_double_without_no_trump' });
  expect([host.table, guest.table]).toEqual([undefined, undefined]);
});

it("refuses to sit at a peer's table under such options", async () => {
  const { host, guest, pass } = await startUnder(PRESETS.standard);
  guest.does.sitting.leave();
  const setup = { ...host.table!.setup, id: 'other', options: { ...PRESETS.nts, throwIn: 'never' } };
  await guest.does.sitting.sit(setup, host.id);
  expect(guest.does.sitting.table).toBeNull();
  await pass(100);
  expect(guest.sees.problem).toEqual({ key: 'problem_house_poll_without_redeal' });
});

it('seats everyone at a table of their number, and shuffles them without losing anyone', async () => {
  const world = await makeRoomWorld();
  const phones = await world.gather(6);
  const [host] = phones;
  const terms = { ...host.sees.plan.terms, options: PRESETS.daejeon, botLevels: Array(6).fill('club') };
  host.does.changePlan({ terms });
  const orders = new Set<string>();
  for (let shuffle = 0; shuffle < 4; shuffle++) {
    host.does.shuffleSeats();
    await world.pass(1000);
    expect(phones[5].sees.seating).toEqual(host.sees.seating);
    expect([...host.sees.seating.seats].sort()).toEqual(phones.map(({ id }) => id).sort());
    orders.add(host.sees.seating.seats.join());
  }
  expect(orders.size).toBeGreaterThan(2);
  const { seats } = host.sees.seating;
  host.does.start();
  await world.pass(1000);
  expect(phones.map(({ table }) => table?.view?.seat)).toEqual(phones.map(({ id }) => seats.indexOf(id)));
});
