import { describe, expect, it } from 'vitest';
import { makeWorld } from '../../../tests/support/net-world';
import { SURE_HAND } from '../../../tests/support/sure-hand';
import { linkedPhones, Phone, seatedPhones, setupFor, value } from '../../../tests/support/table-world';
import { winningLine } from '../games/mighty/claim';
import { mighty } from '../games/mighty/mighty';
import type { View } from '../games/mighty/view';
import { replayAs } from '../records/replay';

const options = mighty.presets.standard;
const firstOfClaim = (phone: Phone) => winningLine(phone.now.view as View)![0];

/** Five people, of whom a guest has the sure hand and is to lead. */
async function guestToClaim() {
  const { hands } = SURE_HAND;
  const dealt = { ...SURE_HAND, dealer: 1, hands: [hands[4], ...hands.slice(0, 4)] };
  const world = await linkedPhones({ ...mighty, deal: () => value(mighty.parseDeal(options, dealt)) }, 5);
  const [host, ...guests] = world.phones;
  const members = world.phones.map((phone) => phone.member);
  const setup = setupFor(mighty, members, { options, length: 2 });
  host.host(setup);
  for (const guest of guests) guest.join(setup, host.id);
  const state = mighty.start(options, value(mighty.parseDeal(options, dealt)));
  for (const text of SURE_HAND.moves) {
    const { seat, move } = value(mighty.parseMove(state, text));
    await world.until(() => world.phones[seat].isToMove, 2000);
    world.phones[seat].table.play(move);
    mighty.apply(state, seat, move);
  }
  await world.until(() => guests[0].isToMove, 2000);
  return { ...world, host, claimant: guests[0] };
}

describe('a claim', () => {
  it('ends a hand against bots, whose record holds every move', async () => {
    const world = makeWorld();
    const phone = new Phone(world, 'ann', mighty, true);
    phone.host(setupFor(mighty, [phone.member], { options }), { from: SURE_HAND });
    await world.until(() => phone.isToMove, 100);
    phone.table.claim(firstOfClaim(phone));
    await world.until(() => phone.history.size === 1, 100);
    const [{ record, scores }] = phone.history.values();
    expect(record.moves).toHaveLength(SURE_HAND.moves.length + 50);
    expect(mighty.outcome(value(replayAs(mighty, record)).state)?.scores).toEqual(scores);
    expect(phone.now).toMatchObject({ claim: { seat: 0, moves: 50 }, pending: [], ended: 'finished' });
  });

  it('by a guest, tapped twice, ends the hand for everyone, and the next is dealt without it', async () => {
    const { phones, claimant, until } = await guestToClaim();
    const first = firstOfClaim(claimant);
    claimant.table.claim(first);
    claimant.table.claim(first);
    await until(() => phones.every((phone) => phone.now.result), 2000);
    for (const phone of phones) {
      expect(phone.now).toMatchObject({ claim: { seat: 1, moves: 50 }, result: { fairness: 'verified' } });
      expect(phone.snapshots.filter(({ refusal }) => refusal)).toEqual([]);
    }
    claimant.table.next();
    await until(() => claimant.now.deal === 1, 2000);
    expect(claimant.now.claim).toBeUndefined();
  });

  it.each([0, 15, 30, 45, 60])('stands when the host dies %i ms after it', async (delay) => {
    const { phones, host, claimant, until, pass } = await guestToClaim();
    claimant.table.claim(firstOfClaim(claimant));
    await pass(delay);
    host.crash();
    const others = phones.filter((phone) => phone !== host);
    await until(() => others.every((phone) => phone.now.result), 30_000);
    for (const phone of others) expect(phone.now.result).toMatchObject({ fairness: 'verified', played: true });
  });

  it('is refused by the host where the view does not prove it, and play goes on', async () => {
    const { playTo, until } = await seatedPhones(mighty, 5);
    const mover = await playTo(20);
    const before = mover.now.view!;
    mover.table.claim(before.legal[0]);
    await until(() => mover.now.refusal, 2000);
    expect(mover.now).toMatchObject({ refusal: { key: 'problem_table_no_claim' }, view: before, pending: [] });
  });
});
