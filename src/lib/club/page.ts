import { shortDigest, type Change, type Kept, type Kind, type Value } from './lines';

const thingOf = ({ kind, subject }: Pick<Change, 'kind' | 'subject'>): string => `${kind}/${subject}`;

/** The one that stands comes last. */
function byRank({ id, line }: Kept, other: Kept): number {
  return line.rank - other.line.rank || line.at - other.line.at || (id < other.id ? -1 : 1);
}

/** One page of a ledger: a set of lines. All that it says follows from the set, whatever order the lines came in. */
export class Page {
  readonly lines: readonly Kept[];
  readonly #pasts = new Map<string, Kept[]>();

  constructor(
    readonly id: string,
    lines: readonly Kept[] = [],
  ) {
    this.lines = [...new Map(lines.map((kept) => [kept.id, kept])).values()].sort(byRank);
    for (const kept of this.lines) {
      const past = this.#pasts.get(thingOf(kept.line)) ?? [];
      this.#pasts.set(thingOf(kept.line), past);
      past.push(kept);
    }
  }

  get digest(): string {
    return shortDigest(...this.lines.map(({ id }) => id));
  }

  with(lines: readonly Kept[]): Page {
    return new Page(this.id, [...this.lines, ...lines]);
  }

  /** Every line about one thing, the one that stands last. */
  past<Of extends Kind>(kind: Of, subject = ''): Kept<Of>[] {
    return (this.#pasts.get(thingOf({ kind, subject })) ?? []) as Kept[] as Kept<Of>[];
  }

  value<Of extends Kind>(kind: Of, subject = ''): Value<Of> | null {
    return (this.past(kind, subject).at(-1)?.line.value ?? null) as Value<Of> | null;
  }

  /** All that has ever had a line of this kind. */
  subjects(kind: Kind): string[] {
    return [...this.#pasts.values()].flatMap(([{ line }]) => (line.kind === kind ? line.subject : []));
  }

  /** The values that stand, by subject. */
  values<Of extends Kind>(kind: Of): Map<string, Value<Of>> {
    const pairs = this.subjects(kind).map((subject) => [subject, this.value(kind, subject)] as const);
    return new Map(pairs.filter((pair): pair is [string, Value<Of>] => pair[1] !== null));
  }

  /** The line that this one replaced. */
  before(kept: Kept): Kept | undefined {
    const past: Kept[] = this.past(kept.line.kind, kept.line.subject);
    return past[past.findIndex(({ id }) => id === kept.id) - 1];
  }

  stands({ id, line }: Kept): boolean {
    return this.past(line.kind, line.subject).at(-1)?.id === id;
  }

  /** The change that puts back what this line replaced. */
  undoing(kept: Kept): Change {
    const { page, kind, subject } = kept.line;
    return { page, kind, subject, value: this.before(kept)?.line.value ?? null } as Change;
  }
}
