import { groupsOf } from '../../src/lib/analysis/groups';
import { FRONT_PAGE, checkLine, type Change, type Line } from '../../src/lib/club/lines';
import { Roster } from '../../src/lib/club/roster';
import { ALL_TIME, type Span } from '../../src/lib/club/seasons';
import { rank, standingsOf } from '../../src/lib/club/standings';
import { Clubs } from '../../src/lib/storage/clubs/clubs';
import { collectAll } from '../../src/lib/storage/clubs/collect';
import { SAMPLE_CLUB } from '../../scripts/bench/sample-club';
import { OWNER } from '../../scripts/bench/sample-hands';
import { newDevice } from './store-world';

export const checked = async (lines: readonly Line[]) => (await Promise.all(lines.map(checkLine))).map((kept) => kept!);

/** One profile's clubs on a device. Unless told another, each call is about the sample club. */
export function clubsOn(device: Awaited<ReturnType<typeof newDevice>>, owner = OWNER) {
  const clubs = new Clubs(device.database, owner.id);
  const pages = async (id = SAMPLE_CLUB.id) => (await clubs.read(id, (book) => book.pages()))!;
  const sums = async (id = SAMPLE_CLUB.id, span: Span = ALL_TIME) =>
    (await clubs.read(id, (book) => book.total(span)))!;
  const roster = async (id = SAMPLE_CLUB.id) => new Roster((await clubs.read(id, (book) => book.page(FRONT_PAGE)))!);
  return {
    ...device,
    clubs,
    pages,
    sums,
    roster,
    lines: async () => (await pages()).flatMap((page) => page.lines),
    write: (changes: Change[], at = 1) => clubs.change(SAMPLE_CLUB.id, changes, { by: owner, at }),
    /** Takes in History's rooms, and gives the clubs. */
    async collect() {
      await device.history.catchUp();
      await collectAll(clubs, device.history, groupsOf, () => SAMPLE_CLUB.key);
      return clubs.list();
    },
    /** By total, for each scale. */
    async standings(id = SAMPLE_CLUB.id, span: Span = ALL_TIME) {
      const people = await roster(id);
      const scales = Object.entries(await sums(id, span));
      return Object.fromEntries(scales.map(([key, tally]) => [key, rank(standingsOf(tally, people), 'total', 0)]));
    },
  };
}

/** A phone whose player is in the sample club, and has these lines of it. */
export async function newMember(lines: readonly Line[] = [], owner = OWNER) {
  const member = clubsOn(await newDevice(owner), owner);
  await member.clubs.merge(SAMPLE_CLUB.id, await checked(lines), { key: SAMPLE_CLUB.key });
  return member;
}
