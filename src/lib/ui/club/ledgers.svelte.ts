import { bytesToHex } from '@noble/hashes/utils.js';
import { groupsOf } from '$lib/analysis/groups';
import { KEY_BYTES, standingRoomOf, type Invitation } from '$lib/club/keys';
import { FRONT_PAGE, keep, noted, type Change, type Kept } from '$lib/club/lines';
import { claimOf } from '$lib/club/room-hands';
import { systemRandomBytes } from '$lib/net/platform/system';
import { m } from '$lib/paraglide/messages';
import { idsOf } from '$lib/storage/backup/people';
import { LedgerFull } from '$lib/storage/clubs/book';
import { Clubs } from '$lib/storage/clubs/clubs';
import { collectAll, recoverHands } from '$lib/storage/clubs/collect';
import { errorName } from '$lib/storage/database';
import { newId } from '../app/ids';
import { nameOf } from '../app/players';
import { profile } from '../app/profile.svelte';
import { alreadyReported, database, followShelf, shelves } from '../app/store.svelte';
import { library } from '../history/library.svelte';

const newKey = (): string => bytesToHex(systemRandomBytes(KEY_BYTES));
const standingClaim = (key: string): Kept => keep(claimOf(standingRoomOf(key).code));

/** The current profile's clubs, what can be done to them, and a signal for the screens that show them. */
class Ledgers {
  /** Why the last change was not stored. */
  failure: (() => string) | null = $state(null);
  #changes = $state(0);
  #collecting: Promise<void> = Promise.resolve();

  constructor() {
    for (const shelf of ['clubs', 'clubs here'] as const) followShelf(shelf, () => this.#changes++);
  }

  /** An effect that reads this runs again when any ledger changes. */
  get clubs(): Clubs {
    void this.#changes;
    return new Clubs(database, profile.id);
  }

  /** Takes in what History has of rooms. An effect that calls this runs again when History changes. */
  collect(): Promise<void> {
    const [clubs, opening] = [new Clubs(database, profile.id), library.open()];
    return (this.#collecting = this.#collecting
      .then(async () => collectAll(clubs, await opening, groupsOf, newKey))
      .catch(alreadyReported));
  }

  /** Undefined if it failed, and `failure` then says why. */
  async attempt<Result>(work: (clubs: Clubs) => Promise<Result>): Promise<Result | undefined> {
    this.failure = null;
    try {
      return await work(this.clubs);
    } catch (error) {
      const isFull = errorName(error) === 'QuotaExceededError';
      this.failure = error instanceof LedgerFull ? m.club_full : isFull ? m.problem_backup_full : m.club_not_stored;
      return undefined;
    }
  }

  change(id: string, changes: readonly Change[], undoes?: true): Promise<Kept[] | undefined> {
    const by = { id: profile.id, name: nameOf(profile) };
    return this.attempt((clubs) => clubs.change(id, changes, { by, at: Date.now(), undoes }));
  }

  async create(name: string): Promise<string | undefined> {
    const id = newId();
    const isMade = await this.join({ id, key: newKey(), name });
    return isMade ? id : undefined;
  }

  /** For a club that is here already, it replaces the key. */
  async join({ id, key, name }: Invitation, rooms: readonly string[] = []): Promise<boolean> {
    // Somebody who only keeps the score never finishes a hand here, which is when this is asked for otherwise.
    void navigator.storage?.persist?.().catch(() => false);
    const naming = keep(noted({ page: FRONT_PAGE, kind: 'name', subject: '', value: name }));
    const claims = [standingClaim(key), ...rooms.map((code) => keep(claimOf(code)))];
    const joined = await this.attempt(async (clubs) => {
      const isNamed = await clubs.read(id, async (book) => (await book.page(FRONT_PAGE)).value('name'));
      return clubs.merge(id, isNamed ? claims : [naming, ...claims], { key, isGuessed: false });
    });
    return joined !== undefined;
  }

  /** Readies a club for other members, under its key or else a new one, which it gives. */
  share(id: string, known: string | null): Promise<string | undefined> {
    const key = known ?? newKey();
    return this.attempt((clubs) => clubs.merge(id, [standingClaim(key)], { key, isGuessed: false }).then(() => key));
  }

  /** Gives History the hands among these new lines that its player sat in, and dropped out of. */
  async recover(clubs: Clubs, id: string, lines: readonly Kept[]): Promise<void> {
    const owner = profile.everyone.find((known) => known.id === clubs.profileId);
    const dateOf = async (page: string): Promise<number> =>
      (await clubs.read(id, (book) => book.page(page)))?.value('day')?.at ?? Date.now();
    if (owner && (await recoverHands(shelves.hands, lines, idsOf(owner), dateOf)) > 0) library.changed();
  }
}

export const ledgers = new Ledgers();
