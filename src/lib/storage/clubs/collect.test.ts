import { describe, expect, it } from 'vitest';
import { FRONT_PAGE, keep } from '$lib/club/lines';
import { claimOf } from '$lib/club/room-hands';
import { SAMPLE_CLUB } from '../../../../scripts/bench/sample-club';
import { FRIENDS, OWNER, botsAt, sampleGame, sampleHand } from '../../../../scripts/bench/sample-hands';
import { clubsOn, newMember } from '../../../../tests/support/club-world';
import { newDevice } from '../../../../tests/support/store-world';
import { keyOf } from '../history';
import { recoverHands, roomsOf } from './collect';

const [MIGHTY, DUEL] = [await sampleGame('mighty', 0), await sampleGame('duel', 0)];
const [MINA, JUN] = FRIENDS;
const ROOM = '11111111';
const inRoom = (day: number, changes = {}, game = MIGHTY) =>
  sampleHand(game, {
    matchId: `match-${day}`,
    room: ROOM,
    finishedAt: +new Date(2026, 0, day, 20),
    players: [OWNER, ...FRIENDS].slice(0, game.scores.length),
    ...changes,
  });
const phoneWith = async (...hands) => {
  const phone = clubsOn(await newDevice());
  await phone.play(...hands);
  return phone;
};
const handsByName = async (phone, id: string) =>
  Object.values<[]>(await phone.standings(id)).map((rows) =>
    rows.map(({ person, hands }) => `${person['name']} ${hands}`).sort(),
  );

describe('rooms of no club', () => {
  it('become a club for each crowd, with every hand and duel, and no bot', async () => {
    const strangers = [OWNER, { ...JUN, id: 'far', name: 'Far' }, ...botsAt('club').slice(1)];
    const phone = await phoneWith(
      inRoom(1),
      inRoom(2, { room: '22222222' }),
      inRoom(2, { matchId: 'duel', room: '22222222' }, DUEL),
      inRoom(3, { room: '33333333', players: strangers }),
      sampleHand(MIGHTY),
    );
    const clubs = (await phone.collect()).sort((a, b) => roomsOf(b).length - roomsOf(a).length);
    expect(clubs.map((club) => roomsOf(club).sort())).toEqual([[ROOM, '22222222'], ['33333333']]);
    expect((await handsByName(phone, clubs[0].id)).sort()).toEqual([
      ['Hana 1', '민아 1'],
      ['Hana 2', 'Jun 2', 'Sora 2', '小泰 2', '민아 2'],
    ]);
    expect(await handsByName(phone, clubs[1].id)).toEqual([['Far 1', 'Hana 1']]);
    const before = await phone.dump();
    await phone.collect();
    expect(await phone.dump()).toEqual(before);
  });

  it('know a player on a new phone by name, unless two of that name came on one evening', async () => {
    const seating = (second, third = JUN) => ({ players: [OWNER, second, third, ...FRIENDS.slice(2)] });
    const phone = await phoneWith(
      inRoom(1),
      inRoom(2, seating({ ...MINA, id: 'new phone' })),
      inRoom(3, seating({ ...JUN, id: 'other Jun' })),
    );
    const [{ id }] = await phone.collect();
    expect(await handsByName(phone, id)).toEqual([['Hana 3', 'Jun 1', 'Jun 3', 'Sora 3', '小泰 3', '민아 2']]);
  });

  it('follow History until a member changes the club, which then keeps its hands and takes no other room', async () => {
    const phone = await phoneWith(inRoom(1), inRoom(2), inRoom(3));
    const [{ id }] = await phone.collect();
    await phone.history.remove([keyOf(inRoom(3))]);
    await phone.collect();
    expect((await handsByName(phone, id))[0]).toContain('Hana 2');
    await phone.clubs.change(id, [{ page: FRONT_PAGE, kind: 'name', subject: '', value: 'Ours' }], {
      by: OWNER,
      at: 1,
    });
    await phone.history.removeAll(OWNER.id);
    await phone.play(inRoom(4), inRoom(5, { room: '22222222' }));
    expect(await phone.collect()).toHaveLength(2);
    expect((await handsByName(phone, id))[0]).toContain('Hana 3');
  });

  it('give way to the club that claims them, and make none again once it is left, even after a backup', async () => {
    const phone = await phoneWith(inRoom(1));
    await phone.collect();
    await phone.clubs.merge(SAMPLE_CLUB.id, [keep(claimOf(ROOM))], { key: SAMPLE_CLUB.key });
    expect(await phone.collect()).toMatchObject([{ id: SAMPLE_CLUB.id }]);
    expect((await handsByName(phone, SAMPLE_CLUB.id))[0]).toHaveLength(5);
    await phone.clubs.remove(SAMPLE_CLUB.id, [ROOM]);
    expect(await phone.collect()).toEqual([]);
    const next = clubsOn(await newDevice(null));
    await next.import(await phone.export());
    expect(await next.collect()).toEqual([]);
  });
});

describe('a hand in the club’s room', () => {
  const [first, last] = [1, 2].map((number) => inRoom(1, { number, matchLength: 2, endsMatch: number === 2 }));
  async function twoMembers() {
    const [hana, mina] = [await newMember([claimOf(ROOM)]), await newMember([claimOf(ROOM)], MINA)];
    await hana.play({ ...first, aids: ['hint'] }, last, sampleHand(MIGHTY, { matchId: 'private' }));
    // Her phone is a day ahead.
    await mina.play({ ...first, profileId: MINA.id, ownSeats: [1], finishedAt: first.finishedAt + 86_400_000 });
    await Promise.all([hana.collect(), mina.collect()]);
    return { hana, mina, fresh: await mina.clubs.merge(SAMPLE_CLUB.id, await hana.lines()) };
  }

  it('counts once however many phones bring it, and takes nothing else of a profile along', async () => {
    const { hana, mina, fresh } = await twoMembers();
    expect(fresh.filter(({ line }) => line.kind === 'hand')).toHaveLength(1);
    expect((await handsByName(mina, SAMPLE_CLUB.id))[0]).toContain('민아 2');
    expect(JSON.stringify(await hana.lines())).not.toMatch(/private|hint|ownSeats|profileId/);
  });

  it('comes into the History of a player who dropped out before its end', async () => {
    const { mina, fresh } = await twoMembers();
    const recover = (ids: string[]) => recoverHands(mina.hands, fresh, ids, async () => 0);
    expect([await recover(['stranger']), await recover([MINA.id]), await recover([MINA.id])]).toEqual([0, 1, 0]);
    await mina.history.catchUp();
    expect(await mina.listed()).toMatchObject([{ number: 2, seat: 1, endsMatch: true }, { number: 1 }]);
  });

  it('stays removed when it is collected again', async () => {
    const { hana, mina } = await twoMembers();
    const { line } = (await mina.lines()).find((kept) => kept.line.kind === 'hand')!;
    await hana.clubs.merge(SAMPLE_CLUB.id, await mina.write([{ ...line, value: null }]), { collected: {} });
    await hana.collect();
    expect((await handsByName(hana, SAMPLE_CLUB.id))[0]).toContain('Hana 1');
  });
});
