import { describe, expect, it } from 'vitest';
import { seatedPhones, type Phone } from '../../../../tests/support/table-world';
import { duel } from '../../games/duel/duel';
import { mighty } from '../../games/mighty/mighty';

const follow = (host: Phone, phones: Phone[]) => () =>
  phones.every(({ now }) => now.host?.id === host.name && now.state === 'playing' && now.view);

describe('when the host is gone', () => {
  it('the next in rank goes on with the same hand within 10 s, and the old host returns as a guest', async () => {
    const { phones, playTo, playOut, until, reload } = await seatedPhones(mighty, 3);
    const [ann, bo, cy] = phones;
    await playTo(22);
    const views = phones.map((phone) => phone.now.view);
    ann.crash();
    expect(await until(follow(bo, [bo, cy]), 10_000)).toBeGreaterThan(5000);
    expect([bo.now.view, cy.now.view]).toEqual(views.slice(1));
    expect(cy.snapshots.map(({ trouble }) => trouble)).toEqual(
      expect.arrayContaining([
        { kind: 'waitingFor', members: [ann.member] },
        { kind: 'takingOver', claimant: bo.member, formerHost: ann.member },
      ]),
    );
    reload(ann);
    await until(follow(bo, phones), 3000);
    expect(ann.now.view).toEqual(views[0]);
    await playOut();
    expect(phones.map((phone) => phone.now.result!.fairness)).toEqual(Array(3).fill('verified'));
  });

  it('five people survive a second takeover', async () => {
    const { phones, playTo, playOut, until } = await seatedPhones(mighty, 5);
    await playTo(15);
    phones[0].crash();
    await until(follow(phones[1], phones.slice(1)), 10_000);
    phones[1].crash();
    await until(follow(phones[2], phones.slice(2)), 10_000);
    await playOut(phones.slice(2));
  });

  it('a frozen host that thaws after the takeover steps down', async () => {
    const { phones, playTo, playOut, until } = await seatedPhones(mighty, 3);
    await playTo(15);
    phones[0].life.freeze();
    await until(follow(phones[1], phones.slice(1)), 10_000);
    phones[0].life.thaw();
    await until(follow(phones[1], phones), 3000);
    await playOut();
  });

  it('with no majority the table pauses, names who is missing, and goes on when they return', async () => {
    const { phones, playTo, pass, until, reload } = await seatedPhones(mighty, 2);
    const [ann, bo] = phones;
    await playTo(15);
    const { view } = bo.now;
    ann.crash();
    await pass(60_000);
    expect(bo.now).toMatchObject({ state: 'paused', view, trouble: { kind: 'noMajority', missing: [ann.member] } });
    reload(ann);
    await until(follow(ann, phones), 3000);
    expect(bo.now.view).toEqual(view);
  });

  it('those left can void the hand and go on from the scores, and a returner is sent after them', async () => {
    const { phones, playOut, pass, until, reload } = await seatedPhones(mighty, 4, { length: 2, hints: true });
    const [ann, bo, cy, di] = phones;
    await playOut();
    const { sheet } = cy.now;
    cy.table.next();
    await until(() => phones.every((phone) => !phone.now.result), 1000);
    ann.crash();
    bo.crash();
    await pass(7000);
    cy.table.voidHand();
    di.table.voidHand();
    await pass(100);
    const { setup, host } = cy.now.sequel!;
    expect(di.now).toMatchObject({ ended: 'voided', sequel: { setup, host: cy.id }, result: null });
    for (const phone of [cy, di]) phone.table.close();
    cy.host(setup);
    di.join(setup, host);
    await until(() => di.now.view, 500);
    expect(di.now.seats.map(({ standIn }) => standIn)).toEqual([true, true, false, false, false]);
    reload(ann);
    await until(() => ann.now.sequel?.setup.id === setup.id, 10_000);
    await playOut([cy, di]);
    expect(di.now).toMatchObject({ ended: 'finished', setup: { hints: true }, sheet: [sheet[0], expect.anything()] });
  });
});

describe('a reload', () => {
  it.each([
    ['the host', 2, 0],
    ['the host', 5, 0],
    ['a guest', 2, 1],
    ['a guest', 5, 3],
  ])('of %s among %i brings the same view back within 3 s', async (_role, people, index) => {
    const { phones, playTo, playOut, until, reload } = await seatedPhones(mighty, people);
    await playTo(20);
    const { view } = phones[index].now;
    reload(phones[index]);
    await until(() => phones[index].now.view, 3000);
    expect(phones[index].now.view).toEqual(view);
    await playOut();
    expect(phones[index].now.result!.fairness).toBe('verified');
  });

  it('after the table was closed and reopened during a slow write loses no later move', async () => {
    const { phones, playTo, pass, until, reload } = await seatedPhones(mighty, 2);
    const [ann] = phones;
    const mover = await playTo(15);
    const { store, clock } = ann.services;
    const { save } = store;
    store.save = (match) => new Promise<void>((resolve) => clock.after(3000, resolve)).then(() => save(match));
    mover.table.play(mover.now.view!.legal[0]);
    await pass(50);
    store.save = save;
    ann.table.close();
    ann.resume();
    await until(() => ann.now.view, 4000);
    await playTo(22);
    await pass(3000);
    const { view } = ann.now;
    reload(ann);
    await until(() => ann.now.view, 3000);
    expect(ann.now.view).toEqual(view);
  });

  it('of everyone takes the match up again, with its scores', async () => {
    const { phones, playOut, pass, until, reload } = await seatedPhones(mighty, 3, { length: 2 });
    await playOut();
    const { sheet } = phones[0].now;
    for (const phone of phones) phone.crash();
    await pass(100_000);
    for (const phone of phones) reload(phone);
    expect(phones[2].now.sheet).toEqual(sheet);
    phones[2].table.next();
    await until(() => phones.every((phone) => phone.now.deal === 1), 8000);
    await playOut();
    expect(phones.map((phone) => phone.history.size)).toEqual([2, 2, 2]);
  });
});

describe('a host that comes back without its copy of the match', () => {
  it('counts as missing, can reload, and follows the others to a sequel', async () => {
    const { phones, playTo, pass, until, reload, setup } = await seatedPhones(mighty, 2);
    const [ann, bo] = phones;
    await playTo(15);
    ann.table.close();
    ann.saved.clear();
    ann.join(setup, bo.id);
    await pass(2000);
    reload(ann);
    await until(() => phones.every(({ now }) => now.trouble?.kind === 'noMajority'), 8000);
    bo.table.voidHand();
    await until(() => phones.every(({ now }) => now.sequel), 100);
    expect(ann.now.sequel).toEqual(bo.now.sequel);
  });
});

describe('a host that cannot store', () => {
  it('shows no move that a reload would lose, and says why the table is still', async () => {
    const { phones, playTo, pass } = await seatedPhones(mighty, 2);
    const mover = await playTo(15);
    const { view } = mover.now;
    phones[0].writesFail = true;
    mover.table.play(view!.legal[0]);
    await pass(5000);
    expect([mover.now.view, phones[0].now.trouble]).toEqual([view, { kind: 'notSaved' }]);
    phones[0].writesFail = false;
    await pass(600);
    expect(mover.now.view!.publicMoves).toBeGreaterThan(view!.publicMoves);
  });
});

describe('a duel whose player stays gone', () => {
  it.each([0, 1])('is discarded after 60 s, and seat %i is told on returning', async (seat) => {
    const { phones, playTo, pass, until, reload } = await seatedPhones(duel, 2);
    const [gone, left] = [phones[seat], phones[1 - seat]];
    await playTo(5);
    gone.crash();
    await pass(58_000);
    expect(left.now).toMatchObject({ ended: null, trouble: { kind: 'waitingFor', members: [gone.member] } });
    await until(() => left.now.ended === 'discarded', 3000);
    left.table.close();
    reload(gone);
    await until(() => gone.now.ended === 'discarded', 3000);
    await pass(50);
    expect(phones.map((phone) => phone.history.size + phone.saved.size)).toEqual([0, 0]);
  });

  it('is not discarded by the device that was itself asleep, if the other has just waited', async () => {
    const { phones, playTo, playOut, pass } = await seatedPhones(duel, 2);
    await playTo(5);
    for (const phone of phones) phone.life.freeze();
    await pass(90_000);
    for (const phone of phones) phone.life.thaw();
    await playOut();
  });
});
