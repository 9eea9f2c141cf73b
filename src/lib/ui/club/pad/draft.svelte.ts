import { FRONT_PAGE, type Change } from '$lib/club/lines';
import { foldName, type Entrant } from '$lib/club/roster';
import { nameOf } from '../../app/players';
import { profile } from '../../app/profile.svelte';
import type { RuleBook } from '../../house/book';
import { PAD_GAME, type Club } from '../club';
import { newEntrant } from '../manage/entrants';
import { optionsAt, type PadTable } from './table';

/** A table while it is being laid, before any of it is in the ledger. */
export class TableDraft {
  /** Clockwise. */
  people: string[] = $state([]);
  dealer = $state('');
  size = $state('');
  day = $state('');
  rules: Pick<PadTable, 'options' | 'name'> = $state.raw({ options: {} });
  #newcomers: Entrant[] = $state.raw([]);
  /** The roster as it was when the draft began, under the names that tell namesakes apart. */
  readonly #members: Entrant[];

  constructor(
    private readonly club: Club | null,
    readonly book: RuleBook,
    start: Pick<TableDraft, 'people' | 'dealer' | 'size' | 'day' | 'rules'>,
  ) {
    Object.assign(this, start);
    const handles = club?.members.map(({ id }) => id) ?? [];
    this.#members = [...handles, ...start.people.filter((id) => !handles.includes(id))].flatMap((id) =>
      club ? { id, name: club.nameOf(id), avatar: club.roster.personOf(id).avatar } : [],
    );
    const isListed = this.#members.some(
      ({ id, name }) => id === club?.ownId || foldName(name) === foldName(profile.name),
    );
    if (!isListed && profile.name)
      this.#newcomers = [{ id: profile.id, name: nameOf(profile), avatar: profile.avatar }];
  }

  get everyone(): Entrant[] {
    return [...this.#members, ...this.#newcomers];
  }

  get seated(): Entrant[] {
    return this.people.flatMap((id) => this.everyone.find((entrant) => entrant.id === id) ?? []);
  }

  get mostSeats(): number {
    return this.book.sizing?.all.at(-1)?.seats ?? 0;
  }

  get isPlayable(): boolean {
    return this.day !== '' && optionsAt(this.book, this.table(0)) !== null;
  }

  toggle(id: string): void {
    if (this.people.includes(id)) this.people = this.people.filter((other) => other !== id);
    else if (this.people.length < this.mostSeats) this.people.push(id);
  }

  add(name: string): void {
    const entrant = newEntrant(name, this.everyone);
    this.#newcomers = [...this.#newcomers, entrant];
    this.toggle(entrant.id);
  }

  table(since: number): PadTable {
    const people = [...this.people];
    const dealer = people.includes(this.dealer) ? this.dealer : people[0];
    return { game: PAD_GAME.id, ...this.rules, size: this.size, people, dealer, since };
  }

  /** The first rules that a club plays become its house rules. */
  changes(page: string, since: number, at: number): Change[] {
    const front = { page: FRONT_PAGE, subject: '' };
    const entered = this.#newcomers.filter(({ id }) => this.people.includes(id));
    const rules: Change = { ...front, kind: 'rules', value: { game: PAD_GAME.id, ...this.rules } };
    return [
      ...entered.map(({ id, ...value }): Change => ({ ...front, kind: 'person', subject: id, value })),
      ...(this.club?.front.value('rules') ? [] : [rules]),
      { page, kind: 'day', subject: '', value: { day: this.day, at } },
      { page, kind: 'table', subject: '', value: this.table(since) },
    ];
  }
}
