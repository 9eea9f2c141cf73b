import { describe, expect, it } from 'vitest';
import { pairingOf } from '../../../../tests/support/pairing';
import { makeRoomWorld, termsOf } from '../../../../tests/support/room-world';
import { PROTOCOL_VERSION } from '../../net/link/greeting';
import { BROKER } from '../../../../tests/support/memory-network';
import { makePairingCode, parsePairingCode } from './pairing-code';

/** Phones on one Wi-Fi with no internet. */
async function cabin() {
  const world = await makeRoomWorld();
  world.cuts.add(BROKER);
  type Phone = ReturnType<typeof world.phone>;

  /** Up to the moment when the newcomer shows its answer. */
  async function showCodes(member: Phone, newcomer: Phone) {
    const [adding, joining] = [member, newcomer].map(({ room, services }) => pairingOf(room, services));
    adding.offer();
    await world.pass(100);
    const offer = adding.state.code!;
    joining.read(offer);
    await world.pass(100);
    return { adding, joining, offer, answer: joining.state.code! };
  }

  async function pair(member: Phone, newcomer: Phone) {
    const shown = await showCodes(member, newcomer);
    shown.adding.read(shown.answer);
    await world.pass(500);
    return shown;
  }

  /** Each pairs with the one before. */
  async function gather(count: number) {
    const phones = [...'ABCDE'.slice(0, count)].map((name) => world.phone(name));
    for (let index = 1; index < count; index++) await pair(phones[index - 1], phones[index]);
    await world.until(() => phones.every(({ company }) => company.length === count), 3000);
    await world.pass(4000);
    return phones;
  }

  return { ...world, showCodes, pair, gather };
}

describe('pairing with no broker', () => {
  it('links everyone directly, and a phone that reloads pairs back into its seat', async () => {
    const world = await cabin();
    const phones = await world.gather(4);
    for (const { room } of phones)
      expect(phones.flatMap(({ id }) => room.mesh.pathTo(id)?.kind ?? [])).toEqual(Array(3).fill('direct'));
    const [a, b, c, d] = phones;
    a.does.start();
    await world.until(() => d.table?.view, 5000);
    const { seat } = d.table!.view!;
    d.freeze();
    await world.pass(10_000);
    const back = world.phone('D');
    await world.pair(b, back);
    await world.until(() => back.table?.view?.seat === seat && back.table.state === 'playing', 3000);
    await world.playUntil([a, b, c, back], () => back.table?.result);
  });

  it('carries a duel', async () => {
    const world = await cabin();
    const [a, b] = await world.gather(2);
    a.does.matchmaker.challenge(b.id, await termsOf('duel'));
    await world.until(() => b.sees.challenged, 1000);
    b.does.matchmaker.answer(true);
    await world.playUntil([a, b], () => a.table?.result && b.table?.result);
  });

  it('keeps the only connection when it is asked to dial again', async () => {
    const world = await cabin();
    const [a, b] = await world.gather(2);
    b.room.mesh.redial(a.id);
    await world.pass(10_000);
    expect(b.company).toEqual(['A', 'B']);
  });

  it('names each wrong code, and still takes the right one', async () => {
    const world = await cabin();
    const [a, b, c] = ['A', 'B', 'C'].map((name) => world.phone(name));
    const { adding, joining, offer, answer } = await world.showCodes(a, b);
    const other = await world.showCodes(a, c);
    const parsed = parsePairingCode(other.offer);
    const elsewhere = parsed.ok ? makePairingCode({ ...parsed.value, subject: '00000000' }) : '';
    for (const [pairing, text, key] of [
      [adding, offer, 'own'],
      [joining, answer, 'own'],
      [adding, other.answer, 'other_offer'],
      [joining, other.answer, 'not_an_offer'],
      [adding, elsewhere, 'other_room'],
      [adding, answer.slice(0, -1), 'damaged'],
    ] as const) {
      expect([pairing.read(text), pairing.state.problem?.key]).toEqual([false, `problem_pair_${key}`]);
    }
    adding.read(answer);
    await world.pass(500);
    expect([adding.state.step, joining.state.step, b.company]).toEqual(['paired', 'paired', ['A', 'B']]);
  });

  it('tells both phones of a network that keeps them apart, and does not take the same answer again', async () => {
    const world = await cabin();
    world.cuts.add('A>B');
    const { adding, joining, offer, answer } = await world.pair(world.phone('A'), world.phone('B'));
    await world.pass(15_000);
    expect(adding.state).toMatchObject({ step: 'offering', problem: { key: 'problem_pair_apart' } });
    expect(adding.state.code).not.toBe(offer);
    adding.read(answer);
    expect(adding.state.problem?.key).toBe('problem_pair_used');
    await world.pass(25_000);
    expect(joining.state).toMatchObject({ code: answer, problem: { key: 'problem_pair_slow' } });
  });

  it('keeps to the lock and to the version', async () => {
    const world = await cabin();
    const a = world.phone('A');
    const keysOf = ({ adding, joining }: Awaited<ReturnType<typeof world.pair>>) =>
      [adding, joining].map(({ state }) => state.problem?.key);
    const newer = world.phone('B', { version: PROTOCOL_VERSION + 1 });
    expect(keysOf(await world.pair(a, newer))).toEqual(['problem_pair_newer', 'problem_pair_older']);
    a.does.changePlan({ locked: true });
    expect(keysOf(await world.pair(a, world.phone('C')))).toEqual(['problem_pair_locked', 'problem_pair_locked']);
    expect(a.company).toEqual(['A']);
  });
});
