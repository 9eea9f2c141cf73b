import { describe, expect, it } from 'vitest';
import { makeWorld } from '../../../tests/support/net-world';
import { bot, Phone, setupFor, value, WEAK_HAND } from '../../../tests/support/table-world';
import { duel } from '../games/duel/duel';
import type { Game } from '../games/game';
import { mighty } from '../games/mighty/mighty';
import { contract } from '../games/mighty/moves';
import { replayAs } from '../records/replay';
import { hostMatch } from './alone';
import type { MatchSetup } from './table';

async function alone(changes: Partial<MatchSetup> = {}, game: Game = mighty, seed = 1) {
  const world = makeWorld(seed);
  const phone = new Phone(world, 'ann', game, true);
  const setup = setupFor(game, [phone.member], changes);
  phone.host(setup);
  await world.until(() => phone.now.view, 100);
  const playOut = async () => {
    phone.setAutoplay(true);
    await world.until(() => phone.now.result?.played, 120_000);
    await world.pass(20);
  };
  return { ...world, phone, setup, playOut };
}

describe('a match against bots', () => {
  it.each([mighty, duel] as Game[])('of $id is played, verified, archived and then no longer saved', async (game) => {
    const { phone, playOut } = await alone({}, game);
    expect(phone.saved.size).toBe(1);
    await playOut();
    expect(phone.now).toMatchObject({ ended: 'finished', state: 'over', result: { fairness: 'verified' } });
    const [hand] = phone.history.values();
    expect(hand).toMatchObject({ number: 1, endsMatch: true, ownSeats: [0], scores: phone.now.result!.scores });
    expect(replayAs(game, hand.record).ok).toBe(true);
    expect(phone.saved.size).toBe(0);
  });

  it('keeps the result until the player goes on, and adds each hand to the sheet', async () => {
    const { phone, playOut, pass, until } = await alone({ length: 2 });
    await playOut();
    const first = phone.now.result!;
    await pass(5000);
    expect(phone.now).toMatchObject({ result: first, ended: null, state: 'over' });
    phone.table.next();
    await until(() => !phone.now.result, 100);
    await playOut();
    expect(phone.now.sheet.map((row) => row.ann)).toEqual([first.scores[0], phone.now.result!.scores[0]]);
    expect([...phone.history.values()].map((hand) => hand.endsMatch)).toEqual([false, true]);
  });

  it('brings the events of every move once', async () => {
    const { phone, playOut } = await alone();
    await playOut();
    const moved = phone.snapshots.filter((now, at) => at > 0 && now.view !== phone.snapshots[at - 1].view);
    expect(moved.length).toBeGreaterThan(55);
    expect(phone.snapshots.filter(({ events }) => events.length > 0)).toEqual(
      moved.filter((now) => now.view!.publicMoves),
    );
  });

  it('deals a thrown-in hand again by itself, and does not count it', async () => {
    const world = makeWorld();
    const phone = new Phone(world, 'ann', mighty, true);
    const setup = setupFor(mighty, [phone.member], { options: mighty.presets.standard });
    phone.host(setup, { from: { ...WEAK_HAND, moves: ['redeal'] } });
    await world.until(() => phone.now.result, 100);
    expect(phone.now).toMatchObject({ state: 'playing', result: { played: false, fairness: 'unchecked' } });
    expect(await world.until(() => phone.now.deal === 1, 3000)).toBeGreaterThan(2000);
    expect([phone.now.sheet, phone.history.size]).toEqual([[], 0]);
  });

  it('ends with the scores so far when stopped', async () => {
    const { phone, until } = await alone({ length: null });
    phone.table.stop();
    await until(() => phone.saved.size === 0, 100);
    expect(phone.now.ended).toBe('stopped');
  });

  it.each([
    ['rejects', () => Promise.reject(new Error('no worker'))],
    ['answers with an illegal move', () => Promise.resolve(2 ** 30)],
  ])('goes on when a bot %s', async (_fault, answer) => {
    const world = makeWorld();
    const phone = new Phone(world, 'ann', mighty, true);
    phone.services.bot = answer;
    phone.host(setupFor(mighty, [phone.member]));
    phone.setAutoplay(true);
    await world.until(() => phone.now.ended === 'finished', 30_000);
  });

  it('shows each seat in turn to a device that holds several', async () => {
    const world = makeWorld();
    const phone = new Phone(world, 'ann', mighty, true);
    phone.host(setupFor(mighty, [phone.member, bot('between'), { ...phone.member, id: 'bo' }]));
    phone.setAutoplay(true);
    await world.until(() => phone.now.ended, 30_000);
    const asked = phone.snapshots.filter(({ view }) => view?.legal.length).map(({ viewer }) => viewer);
    expect([new Set(asked), phone.now.ownSeats]).toEqual([new Set([0, 2]), [0, 2]]);
  });

  it('refuses a record whose moves are illegal, and a table with too few seats filled', () => {
    const phone = new Phone(makeWorld(), 'ann', mighty, true);
    const setup = setupFor(mighty, [phone.member]);
    expect(hostMatch(phone.services, mighty, setup, { from: { ...WEAK_HAND, moves: ['SA'] } }).ok).toBe(false);
    expect(hostMatch(phone.services, mighty, { ...setup, members: [phone.member] })).toMatchObject({
      problem: { key: 'problem_table_too_few' },
    });
    expect(value(hostMatch(phone.services, mighty, setup)).snapshot.hosting).toBe(true);
  });
});

describe('undo', () => {
  it('takes back the last choice with the bots’ replies, and marks the record', async () => {
    const { phone, until, playOut } = await alone();
    expect(phone.now.canUndo).toBe(false);
    await until(() => phone.isToMove, 1000);
    const before = phone.now.view!;
    phone.table.play(before.legal[0]);
    await until(() => phone.isToMove, 2000);
    phone.table.undo();
    await until(() => phone.now.view!.publicMoves === before.publicMoves, 100);
    expect(phone.now).toMatchObject({ view: before, events: [], canUndo: false });
    await playOut();
    expect([...phone.history.values()][0].aids).toEqual(['undo']);
  });
});

describe('undo of moves made in one act', () => {
  it('takes back three discards and the contract at once, also after a reload', async () => {
    const world = makeWorld();
    const phone = new Phone(world, 'ann', mighty, true);
    const moves = ['keep', 'keep', 'keep', 'bid S 20'];
    phone.host(setupFor(mighty, [phone.member], { options: mighty.presets.standard }), {
      from: { ...WEAK_HAND, moves },
    });
    await world.until(() => phone.isToMove, 2000);
    const before = phone.now.view!;
    phone.table.play(...before.legal.slice(0, 3), contract(0, 20));
    await world.until(() => phone.now.view!.publicMoves === before.publicMoves + 4, 1000);
    phone.crash();
    phone.boot();
    phone.resume();
    await world.until(() => phone.now.canUndo, 1000);
    phone.table.undo();
    await world.pass(100);
    expect(phone.now).toMatchObject({ view: before, canUndo: false });
  });
});

describe('the store', () => {
  it('holds every move before it is shown, so a reload at any moment loses nothing', async () => {
    const { phone, pass, until, random } = await alone();
    phone.setAutoplay(true);
    let reloads = 0;
    for (await pass(30); !phone.now.ended; await pass(10 + random(60))) {
      const { deal, view } = phone.now;
      const shownBefore = phone.snapshots.length;
      phone.crash();
      phone.boot();
      phone.resume();
      await until(() => phone.now.view, 100);
      const first = phone.snapshots.slice(shownBefore).find((now) => now.view) ?? phone.now;
      if (first.deal === deal) expect(first.view!.publicMoves).toBeGreaterThanOrEqual(view!.publicMoves);
      reloads++;
    }
    expect(reloads).toBeGreaterThan(10);
  });

  it('does not stop play when every write fails', async () => {
    const world = makeWorld();
    const phone = new Phone(world, 'ann', mighty, true);
    phone.writesFail = true;
    phone.host(setupFor(mighty, [phone.member]));
    phone.setAutoplay(true);
    await world.until(() => phone.now.ended === 'finished', 30_000);
    expect(phone.snapshots.filter(({ trouble }) => trouble)).toEqual([]);
  });

  it('keeps a finished match until its last record is archived', async () => {
    const { phone, playOut, pass } = await alone();
    phone.services.store.archive = () => Promise.reject(new Error('full'));
    await playOut();
    await pass(5000);
    expect([phone.saved.size, phone.history.size]).toEqual([1, 0]);
    phone.boot();
    phone.resume();
    await pass(50);
    expect([phone.saved.size, phone.history.size, phone.now.ended]).toEqual([0, 1, 'finished']);
  });
});
