import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { seededRandom } from '$lib/core/random';
import { AUTOMATIC_NETWORK } from '$lib/net/network';
import { newRoom } from '$lib/room/saved-room';
import { SAMPLE_CLUB, padHand, sampleLedger } from '../../../scripts/bench/sample-club';
import { newMember } from '../../../tests/support/club-world';
import { makeRoomWorld, termsOf } from '../../../tests/support/room-world';
import { Exchange, type Replica } from './exchange';
import { proofOf, standingRoomFor, standingRoomOf, type Invitation } from './keys';
import type { Line } from './lines';

const { id: CLUB, key: KEY } = SAMPLE_CLUB;
const LEDGER = sampleLedger(200, 12, Date.UTC(2026, 2, 1));

async function inRoom(count: number) {
  const world = await makeRoomWorld();
  const phones = await world.gather(count);

  /** `alter` stands between the phone's ledger and its exchange. */
  async function member(index: number, lines: Line[], key: string | null = KEY, alter = (replica: Replica) => replica) {
    const store = await newMember(lines);
    const { room, services, id } = phones[index];
    const invitations: Invitation[] = [];
    const exchange = new Exchange(room.mesh, services.clock, {
      invited: (_, invitation) => invitations.push(invitation),
      changed() {},
    });
    const own = store.clubs.replica(CLUB, async () => {});
    /** Every item that it has been asked for, and every line that it was sent. */
    const [given, got]: unknown[][] = [[], []];
    const replica = alter({
      below: (paths) => own.below(paths).then((items) => (given.push(...items), items)),
      merge: (kept) => (got.push(...kept), own.merge(kept)),
    });
    const serve = (held = key) => exchange.serve(held === null ? null : { key: held, replica });
    await serve();
    return { ...store, id, exchange, given, got, invitations, serve };
  }

  /** The store runs on real turns of the event loop, and the network on the virtual clock. */
  async function pass(seconds: number) {
    for (let step = 0; step < seconds * 20; step++) {
      await world.pass(50);
      for (let turn = 0; turn < 10; turn++) await setImmediate();
    }
  }
  return { ...world, phones, member, pass };
}

it('members get what each lacks, and nothing twice', async () => {
  const { member, pass } = await inRoom(3);
  const halves = [0, 1].map((half) => LEDGER.filter((_, index) => index % 3 !== half));
  const members = [await member(0, halves[0]), await member(1, halves[1]), await member(2, [])];
  await pass(20);
  const whole = await newMember(LEDGER);
  for (const one of members) expect(await one.dump()).toEqual(await whole.dump());
  expect(members.map(({ got }) => got.length)).toEqual([...halves, []].map(({ length }) => LEDGER.length - length));
  expect(members.map(({ exchange }) => exchange.isInStep && exchange.members.size)).toEqual([2, 2, 2]);
});

it('one correction sends one line, and the digests on the way to it', async () => {
  const { member, pass } = await inRoom(2);
  const [one, other] = [await member(0, LEDGER), await member(1, LEDGER)];
  await pass(4);
  expect(other.got).toEqual([]);
  const { page, value } = LEDGER.at(-1) as Line<'hand'>;
  const written = await one.write([padHand(page, 20, value!.seats as string[], seededRandom(9))]);
  await one.serve();
  one.given.length = 0;
  await pass(4);
  expect([one.got, other.got]).toEqual([[], written]);
  const pagesListed = (one.given as [string][]).map(([path]) => path.split('/')).filter(({ length }) => length === 3);
  expect(new Set(pagesListed.map((path) => path[1]))).toEqual(new Set([page]));
});

it('a guest, or one with a key that was replaced, gets nothing until invited', async () => {
  const { member, pass } = await inRoom(3);
  const keeper = await member(0, LEDGER);
  const [guest, former] = [await member(1, [], null), await member(2, [], 'f'.repeat(32))];
  await pass(5);
  expect([keeper.exchange.members.size, guest.got, former.got]).toEqual([0, [], []]);
  keeper.exchange.invite(guest.id, { id: CLUB, key: KEY, name: 'Friday' });
  await pass(1);
  expect([guest.invitations, former.invitations]).toEqual([[{ id: CLUB, key: KEY, name: 'Friday' }], []]);
  await guest.serve(guest.invitations[0].key);
  await pass(10);
  expect([guest.got.length, former.got.length]).toEqual([LEDGER.length, 0]);
});

it('a phone that only repeats a member’s proof is told no state, and its questions get no answer', async () => {
  const { member, phones, pass } = await inRoom(2);
  const keeper = await member(0, LEDGER);
  const heard: { proof: string; state: unknown }[] = [];
  const answers: unknown[] = [];
  const anything = v.any();
  const topic = phones[1].room.mesh.open<unknown, { proof: string; state: unknown }>('club', {
    messageSchema: anything,
    statusSchema: anything,
    receive: (_, message) => answers.push(message),
    status: () => ({ proof: heard[0]?.proof ?? '', state: 'other' }),
    receiveStatus: (_, status) => status && heard.push(status),
    streamStarted() {},
    hearingChanged() {},
  });
  await pass(3);
  topic.send(keeper.id, { type: 'ask', number: 1, paths: [''], skip: 0 });
  await pass(2);
  expect(heard.at(-1)).toEqual({ proof: proofOf(KEY, keeper.id, phones[1].id), state: null });
  expect(answers).toEqual([]);
});

it('a damaged line is left out and its sender named, and the rest is taken', async () => {
  const { member, pass } = await inRoom(2);
  const lines = LEDGER.slice(0, 20);
  const spoil = (text: string) => text.replace(/("subject":"hand-1".*?"points":)\d+/, '$121');
  const sender = await member(0, lines, KEY, (replica) => ({
    ...replica,
    below: async (paths) => JSON.parse(spoil(JSON.stringify(await replica.below(paths)))),
  }));
  const other = await member(1, []);
  await pass(8);
  expect([other.got.length, [...other.exchange.refused], other.exchange.isFetching]).toEqual([19, [sender.id], false]);
});

it('goes on where it stopped after the link was cut', async () => {
  const { member, pass, cuts } = await inRoom(2);
  await member(0, LEDGER);
  const other = await member(1, [], KEY, (replica) => ({
    ...replica,
    merge: (lines) => (other.got.length === 0 && cuts.add('A'), replica.merge(lines)),
  }));
  await pass(12);
  expect(other.got.length).toBeLessThan(LEDGER.length);
  cuts.clear();
  await pass(20);
  expect(other.got).toHaveLength(LEDGER.length);
});

it.each([
  [0, 40_000],
  [300, 8000],
  [5000, 2000],
])('members who open the standing room %i ms apart meet within %i ms', async (gap, limit) => {
  const world = await makeRoomWorld();
  const fresh = newRoom(world.randomBytes, await termsOf('mighty'), AUTOMATIC_NETWORK);
  const phones = [];
  for (const name of 'ABC') {
    phones.push(world.phone(name, { saved: standingRoomFor(KEY, fresh, 1_800_000_000_000 + phones.length * gap) }));
    await world.pass(gap);
  }
  await world.until(() => phones.every(({ company }) => company.length === 3), limit);
  await world.pass(4000);
  expect(new Set(phones.map(({ sees }) => sees.inCharge)).size).toBe(1);
  if (gap > 1000) expect(phones[2].sees.inCharge).toBe(phones[0].id);
  const guest = world.phone('G', { code: standingRoomOf(KEY).code, invited: false });
  await world.until(() => phones.some(({ sees }) => sees.knocks.length === 1), 10_000);
  expect(guest.room.snapshot.phase).toBe('joining');
});
