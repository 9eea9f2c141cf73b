import { describe, expect, it } from 'vitest';
import { seatedPhones } from '../../../tests/support/table-world';
import { mighty } from '../games/mighty/mighty';
import { isCarrierFrame } from '../net/routes/carrier-frames';

describe('a guest who drops', () => {
  it('is seen as gone within 6 s, has a stand-in after 45 s, and gets the seat back on returning', async () => {
    const { phones, playTo, pass, until, reload } = await seatedPhones(mighty, 5);
    await playTo(15);
    const [, bo, cy] = phones;
    cy.crash();
    await until(() => bo.now.seats[2].connection === 'gone', 6100);
    await pass(37_000);
    expect(bo.now.seats[2].standIn).toBe(false);
    await until(() => bo.now.seats[2].standIn, 3500);
    await playTo(30, phones.toSpliced(2, 1));
    reload(cy);
    await until(() => cy.now.view && !bo.now.seats[2].standIn, 3000);
    expect(bo.now.seats[2].connection).toBe('good');
    await playTo(45);
    expect(cy.snapshots.at(-1)!.view!.publicMoves).toBeGreaterThanOrEqual(45);
  });

  it('has a stand-in at once if any member says so', async () => {
    const { phones, playTo, playOut, pass, until } = await seatedPhones(mighty, 3);
    await playTo(15);
    phones[2].table.close();
    await pass(5000);
    phones[1].table.standIn('cy');
    await until(() => phones[1].now.seats[2].standIn, 100);
    await playOut(phones.slice(0, 2));
  });

  it('plays on through a third member when only the path from the host is lost', async () => {
    const { phones, playTo, playOut, cuts } = await seatedPhones(mighty, 3);
    await playTo(15);
    cuts.add('ann>cy');
    await playOut();
    expect([phones[0].now.hosting, phones[2].now.result?.played]).toEqual([true, true]);
  });

  it('learns from the others that the host is waiting for them, and never unseats the host', async () => {
    const { phones, playTo, cuts, network, pass } = await seatedPhones(mighty, 3);
    const [ann, bo, cy] = phones;
    await playTo(15);
    // Bo would carry their link, and there would be nothing to tell.
    const { delays } = network.faults;
    network.faults.delays = (from, to, text) => (text !== null && isCarrierFrame(text) ? [] : delays(from, to, text));
    cuts.add('ann>cy');
    await pass(20_000);
    const notices = cy.received.filter(({ message }) => message.type === 'notice' && message.notice.silent.length > 0);
    expect(notices.map(({ from }) => from)).toEqual([bo.id, bo.id]);
    expect([ann.now.hosting, cy.now.trouble]).toEqual([true, { kind: 'waitingFor', members: [ann.member] }]);
  });
});

describe('a seat', () => {
  it('is given to a returning player’s new key, with its score, and the gift survives a takeover', async () => {
    const { phones, addPhone, playTo, playOut, pass, until } = await seatedPhones(mighty, 5, { length: 2 });
    const [ann, bo, cy, di, ed] = phones;
    await playTo(15);
    const { view } = cy.now;
    const again = addPhone('cy again');
    again.join(ann.now.setup, ann.id);
    await pass(500);
    expect(ann.table.giveSeat('cy', again.id)).toMatchObject({ key: 'problem_table_seat_in_use' });
    cy.crash();
    await pass(7000);
    expect(bo.table.giveSeat('cy', again.id)).toMatchObject({ key: 'problem_table_not_hosting' });
    expect(ann.table.giveSeat('cy', bo.id)).toMatchObject({ key: 'problem_table_has_seat' });
    expect(ann.table.giveSeat('cy', again.id)).toBeNull();
    await until(() => again.now.viewer === 2, 200);
    expect(again.now.view).toEqual(view);
    ann.crash();
    const players = [bo, again, di, ed];
    await playOut(players);
    again.table.next();
    await until(() => players.every((phone) => !phone.now.result), 1000);
    await playOut(players);
    expect(again.now.result!.fairness).toBe('verified');
    expect(again.now.sheet.map((row) => row.cy)).toEqual([...again.history.values()].map(({ scores }) => scores[2]));
  });

  it('of a bot goes to a latecomer between hands, and the bot’s score stays the bot’s', async () => {
    const { phones, addPhone, playTo, playOut, pass, until } = await seatedPhones(mighty, 2, { length: 2 });
    await playTo(15);
    const late = addPhone('late');
    late.join(phones[0].now.setup, phones[0].id);
    await pass(500);
    expect(phones[0].table.seatLatecomer(late.member)).toBeNull();
    await pass(100);
    expect(phones[0].table.seatLatecomer(late.member)).toMatchObject({ key: 'problem_table_has_seat' });
    expect(late.now).toMatchObject({ viewer: null, joining: [late.member] });
    await playOut();
    phones[1].table.next();
    await until(() => late.now.viewer === 2 && !phones[0].now.result, 1000);
    await playOut([...phones, late]);
    expect(late.now.result!.fairness).toBe('verified');
    expect(late.now.sheet.map((row) => Object.keys(row)[2])).toEqual(['bot0', 'late']);
    expect(late.now.members.map(({ id }) => id)).toContain('bot0');
  });
});

describe('six or seven people', () => {
  it('rotate in hand by hand, also while the host sits out, and scores follow people', async () => {
    const { phones, playOut, until } = await seatedPhones(mighty, 7, { length: 3 });
    for (let hand = 0; hand < 3; hand++) {
      await until(() => phones.every((phone) => !phone.now.result), 1000);
      await playOut();
      phones[6].table.next();
    }
    expect(phones[0].now.sheet.map((row) => Object.keys(row).join())).toEqual([
      'ann,bo,cy,di,ed',
      'flo,gus,cy,di,ed',
      'flo,gus,ann,bo,ed',
    ]);
    for (const phone of phones) {
      const own = [...phone.history.values()].map(({ scores, ownSeats }) => scores[ownSeats[0]]);
      expect(phone.now.sheet.map((row) => row[phone.name])).toEqual(own);
    }
  });
});
