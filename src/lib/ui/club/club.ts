import { FRONT_PAGE } from '$lib/club/lines';
import { Roster, foldName, type Person } from '$lib/club/roster';
import { scaleKey } from '$lib/club/sheet';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import type { Book } from '$lib/storage/clubs/book';
import type { StoredClub } from '$lib/storage/clubs/clubs';
import { listed } from '../app/formats';
import { nameOf } from '../app/players';
import { profile } from '../app/profile.svelte';
import { GAMES } from '../games/registry';
import { loadGameHistories, type GameHistories } from '../history/game-histories';
import { scaleName, toldApart } from '../history/scales';
import { spelledOut } from '../house/words';
import { ledgers } from './ledgers.svelte';
import type { PadUi } from './pad/pad-ui';

const NAMES_IN_A_TITLE = 3;

/** The game that a pad keeps the score of. */
export const PAD_GAME = GAMES.filter(({ load }) => load.pad)[0];

/** A club as the screens speak of it. */
export class Club {
  readonly id: string;
  readonly card: StoredClub['card'];
  readonly front: StoredClub['front'];
  readonly roster: Roster;
  /** Which of the people with one name each is, from 1. */
  readonly #namesakes = new Map<string, number>();

  constructor({ id, card, front }: StoredClub) {
    [this.id, this.card, this.front, this.roster] = [id, card, front, new Roster(front)];
    const counts = new Map<string, number>();
    for (const person of this.roster.people) {
      const name = foldName(person.name) || ` ${person.avatar}`;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      this.#namesakes.set(person.id, counts.get(name) ?? 1);
    }
  }

  /** One with no name goes by its first few people. */
  get name(): string {
    const names = this.members.map(({ id }) => this.nameOf(id));
    const more = names.length > NAMES_IN_A_TITLE ? ` +${names.length - NAMES_IN_A_TITLE}` : '';
    return this.front.value('name') || listed(names.slice(0, NAMES_IN_A_TITLE)) + more || m.club_unnamed();
  }

  /** Those on the roster now, by name. */
  get members(): Person[] {
    return this.byName(this.roster.people.filter(({ hasLeft }) => !hasLeft));
  }

  get ownId(): string {
    return this.roster.idOf(profile.id);
  }

  byName(people: readonly Person[]): Person[] {
    const { compare } = new Intl.Collator(getLocale(), { numeric: true });
    return [...people].sort((a, b) => compare(this.nameOf(a.id), this.nameOf(b.id)));
  }

  nameOf(handle: string | null): string {
    if (handle === null) return m.bot();
    const person = this.roster.personOf(handle);
    const which = this.#namesakes.get(person.id) ?? 1;
    const name = person.name || person.avatar ? nameOf(person) : m.room_someone();
    return which === 1 ? name : `${name} (${which})`;
  }
}

export interface Scale {
  /** `GAME/SCALE`. */
  key: string;
  label: string;
  gameHistory: GameHistories[string];
}

/** A club with all that is needed to show its hands. */
export interface OpenClub {
  club: Club;
  gameHistories: GameHistories;
  pad: PadUi;
}

export async function listClubs(): Promise<Club[]> {
  return (await ledgers.clubs.list()).map((stored) => new Club(stored));
}

/** Null if this profile has no such club. A query that calls it runs again when any ledger changes. */
export async function readClub<More extends object>(
  id: string,
  readMore: (book: Book, club: Club) => Promise<More>,
): Promise<(OpenClub & More) | null> {
  const [read, gameHistories, pad] = await Promise.all([
    ledgers.clubs.read(id, async (book, card) => {
      const club = new Club({ id, card, front: await book.page(FRONT_PAGE) });
      return { club, ...(await readMore(book, club)) };
    }),
    loadGameHistories(GAMES.map((game) => game.id)),
    PAD_GAME.load.pad?.(),
  ]);
  return read && pad ? { ...read, gameHistories, pad } : null;
}

/** The scale of the club's house rules, if it has any. */
export function ownScaleOf({ club, gameHistories, pad }: OpenClub): string | null {
  const options = spelledOut(gameHistories[PAD_GAME.id].book, club.front.value('rules')?.options);
  return options && scaleKey({ game: PAD_GAME.id, scale: pad.scaleOf(options) });
}

/** Leaves out any of a game that this release does not have. */
export function scalesOf({ club, gameHistories }: OpenClub, keys: readonly string[]): Scale[] {
  const rules = club.front.value('rules');
  const scales = keys.flatMap((key) => {
    const [game, scale] = key.split('/');
    if (!Object.hasOwn(gameHistories, game)) return [];
    const gameHistory = gameHistories[game];
    return { key, gameHistory, label: scaleName(scale, gameHistory, rules?.game === game ? [rules] : []) };
  });
  const labels = toldApart(scales.map(({ label }) => label));
  return scales.map((scale, index) => ({ ...scale, label: labels[index] }));
}
