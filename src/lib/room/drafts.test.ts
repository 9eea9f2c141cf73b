import { describe, expect, it } from 'vitest';
import { makeRoomWorld, termsOf } from '../../../tests/support/room-world';
import { STARTERS } from '../games/duel/decks/starters';
import { DRAFT_OPTIONS, offerAfter } from '../games/duel/draft/offers';
import { duel } from '../games/duel/duel';
import type { SharedTable } from '../table/consensus/shared-table';
import { draftedGame, seedOf } from './drafted-game';

type Phone = ReturnType<Awaited<ReturnType<typeof makeRoomWorld>>['phone']>;

function picksFor(seed: string, count = Infinity) {
  const picks: string[] = [];
  for (let offer = offerAfter(seed, picks); offer.length > 0 && picks.length < count; offer = offerAfter(seed, picks))
    picks.push(offer[0].id);
  return picks;
}

function finish({ sees, does }: Phone) {
  const picks = picksFor(sees.draft!.seed);
  does.drafts.change({ picks, entry: picks.slice(2), isReady: true });
  return picks.slice(2).sort();
}

async function challenged(length = 1) {
  const world = await makeRoomWorld();
  const [a, b] = await world.gather(2);
  a.does.matchmaker.challenge(b.id, { ...(await termsOf('duel', length)), options: DRAFT_OPTIONS, draft: true });
  await world.pass(200);
  return { world, a, b };
}

async function drafting(length = 1) {
  const { world, a, b } = await challenged(length);
  b.does.matchmaker.answer(true);
  await world.until(() => a.sees.draft && b.sees.draft, 2000);
  return { world, a, b };
}

describe('a draft in a room', () => {
  it('waits for both, shows each only how far the other is, and plays a whole match with the drafted decks', async () => {
    const { world, a, b } = await drafting(3);
    expect(a.sees.draft!.seed).not.toBe(b.sees.draft!.seed);
    const decks = [finish(a)];
    b.does.drafts.change({ picks: picksFor(b.sees.draft!.seed, 4), entry: null, isReady: false });
    await world.pass(70_000);
    expect([a.sees.draft!.other, b.sees.draft!.other?.isReady]).toEqual([{ picks: 4, isReady: false }, true]);
    expect(a.table).toMatchObject({ view: null, ended: null });
    expect(JSON.stringify([a.sees.members, b.sees.members])).not.toContain(decks[0][0]);

    decks.push(finish(b));
    await world.until(() => a.table!.view && b.table!.view, 3000);
    expect([a.sees.draft, b.sees.draft]).toEqual([null, null]);
    for (const number of [1, 2]) {
      await world.playUntil([a, b], () => b.disk.hands.length === number && a.disk.hands.length === number);
      expect([a, b].map(({ table }) => table!.result!.fairness)).toEqual(['verified', 'verified']);
      const { decks: main, extra = [[], []] } = b.disk.hands[number - 1].record as unknown as Record<
        string,
        string[][]
      >;
      expect([0, 1].map((seat) => [...main[seat], ...extra[seat]].sort())).toEqual(decks);
      b.sees.table!.next();
    }
  });

  it.each(['A', 'B'])('goes on with the same offers and picks after %s reloads, ready or not', async (name) => {
    const { world, a, b } = await drafting();
    const other = name === 'A' ? b : a;
    let phone = name === 'A' ? a : b;
    const reload = async () => {
      await world.pass(100);
      phone.room.close();
      phone = world.phone(name);
      await world.until(() => phone.sees.draft?.other, 20_000);
    };
    const { seed } = phone.sees.draft!;
    const own = { picks: picksFor(seed, 7), entry: null, isReady: false };
    phone.does.drafts.change(own);
    await reload();
    expect(phone.sees.draft).toMatchObject({ seed, own });
    finish(phone);
    await reload();
    finish(other);
    await world.until(() => phone.table!.view && other.table!.view, 10_000);
    expect(phone.sees.draft).toBeNull();
  });

  it('deals no deck that was not offered, and no default in its place', async () => {
    const { world, a, b } = await drafting();
    finish(a);
    const picks = picksFor(b.sees.draft!.seed);
    const entry = STARTERS.find(({ preset }) => preset === 'speed')!.cards;
    b.does.drafts.change({ picks, entry, isReady: true });
    await world.pass(100);
    expect(b.sees).toMatchObject({ problem: { key: 'problem_draft_not_offered' }, draft: { own: { isReady: false } } });

    // A guest that skips its own check.
    const { matchData } = (b.sees.table as SharedTable)['session'].context;
    matchData.entries = { 'id-B': { picks, entry } };
    await world.pass(10_000);
    expect([a.table!.view, b.table!.view]).toEqual([null, null]);
  });

  it('is turned down if the host draws its lot again', async () => {
    const { world, a, b } = await challenged();
    a.does.matchmaker['proposal']!['lots']![0] = '0'.repeat(32);
    b.does.matchmaker.answer(true);
    await world.pass(3000);
    expect(b.sees).toMatchObject({ table: null, expectedAt: null, problem: { key: 'problem_draft_lots' } });
  });

  it("takes a seat's picks only from that seat's offers, and only under the draft's rules", () => {
    const game = draftedGame(duel as never, ['a', 'b']);
    const picks = picksFor(seedOf(['a', 'b'], 1));
    expect([0, 1].map((seat) => game.parseEntry(DRAFT_OPTIONS, { picks, entry: picks }, seat).ok)).toEqual([
      false,
      true,
    ]);
    expect([DRAFT_OPTIONS, duel.presets.classic].map((options) => game.parseOptions(options).ok)).toEqual([
      true,
      false,
    ]);
  });
});
