import { FRONT_PAGE, type Change } from './lines';
import type { Page } from './page';

/** One entry, or one of those that were merged into it. */
export interface Entrant {
  id: string;
  name: string;
  avatar: string;
}

export interface Person extends Entrant {
  /** Whether they have been taken off the roster. Their hands still count. */
  hasLeft: boolean;
  /** The entries that were merged into this one. */
  merged: Entrant[];
}

export const linking = (subject: string, value: string | null): Change => ({
  page: FRONT_PAGE,
  kind: 'link',
  subject,
  value,
});

/** Who is who. Hands name people by handle, so a merge and its undoing touch no hand. */
export class Roster {
  /** In the order that they were entered. */
  readonly people: Person[];
  readonly #links: Map<string, string>;
  readonly #roots = new Map<string, string>();
  readonly #byId: Map<string, Person>;

  constructor(private readonly front: Page) {
    this.#links = front.values('link');
    const enteredAt = (handle: string): number => front.past('person', handle)[0].line.at;
    const entered = front.subjects('person').sort((a, b) => enteredAt(a) - enteredAt(b));
    const handles = new Set([...entered, ...this.#links.keys()]);
    this.#byId = new Map([...handles].map((handle) => this.idOf(handle)).map((id) => [id, this.#personWith(id)]));
    for (const handle of handles) {
      if (this.idOf(handle) !== handle) this.personOf(handle).merged.push(this.#entrant(handle));
    }
    this.people = [...this.#byId.values()];
  }

  /** Two members may merge two entries each way round at once. The least handle of such a circle stands for it. */
  idOf(handle: string): string {
    const path = new Set<string>();
    let at = handle;
    for (; !path.has(at) && !this.#roots.has(at); at = this.#links.get(at) ?? at) path.add(at);
    const id = this.#roots.get(at) ?? [...path].slice([...path].indexOf(at)).sort()[0];
    for (const passed of path) this.#roots.set(passed, id);
    return id;
  }

  /** A hand may arrive ahead of its people, who are nameless until then. */
  personOf(handle: string): Person {
    return this.#byId.get(this.idOf(handle)) ?? this.#personWith(handle);
  }

  /** What makes a merged entry its own again, and leaves the rest of the person together. */
  parting(handle: string): Change[] {
    const id = this.idOf(handle);
    const through = [...this.#links].filter(([, to]) => to === handle).map(([from]) => from);
    return [linking(handle, null), ...through.map((from) => linking(from, from === id ? null : id))];
  }

  #entrant(id: string): Entrant {
    const values = this.front.past('person', id).flatMap(({ line }) => line.value ?? []);
    return { id, ...(values.at(-1) ?? { name: '', avatar: '' }) };
  }

  #personWith(id: string): Person {
    return { ...this.#entrant(id), hasLeft: this.front.value('person', id) === null, merged: [] };
  }
}

/** Names that differ only in case, width or spacing are the same name. */
export function foldName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, '');
}
