import type { Table, TableSnapshot } from '$lib/table/table';
import type { Context } from './context';
import { seedOf, type Drafted } from './drafted-game';
import type { DraftProgress } from './protocol';
import type { Sitting } from './sitting';

/** A draft that this device is in, at a table that has yet to deal. */
export interface OpenDraft {
  seed: string;
  own: Drafted;
  /** Null while the other player is not heard at the table. */
  other: DraftProgress | null;
}

const NOT_BEGUN: Drafted = { picks: [], entry: null, isReady: false };

/** Keeps this device's picks, and brings them to the table once its player is ready. */
export class Drafts {
  /** The table that has been given them. */
  private served: Table | null = null;

  constructor(
    private readonly context: Context,
    private readonly sitting: Sitting,
    private readonly byMatch: Record<string, Drafted>,
  ) {}

  /** Those whose matches may yet go on. */
  get kept(): Record<string, Drafted> {
    const { matches, ended } = this.sitting;
    return Object.fromEntries(
      Object.entries(this.byMatch).filter(([id]) => matches.includes(id) && !ended.includes(id)),
    );
  }

  /** All that the others are told. */
  get progress(): DraftProgress | undefined {
    const own = this.at && this.ownAt(this.at);
    return own ? { picks: own.picks.length, isReady: own.isReady } : undefined;
  }

  get open(): OpenDraft | null {
    const { at } = this;
    if (!at?.setup.lots) return null;
    const [seat] = at.ownSeats;
    const own = this.ownAt(at);
    const { device } = at.seats[1 - seat].member;
    const place = this.context.present().find((member) => member.device === device)?.place;
    const other = place?.role === 'playing' && place.id === at.matchId ? (place.draft ?? null) : null;
    return { seed: seedOf(at.setup.lots, seat), own, other };
  }

  /** The drafted match that this device plays in, until it has been dealt. */
  private get at(): TableSnapshot | null {
    const at = this.sitting.table?.snapshot;
    return at?.setup.lots && at.ownSeats.length > 0 && !at.ended && !at.hasDealt ? at : null;
  }

  change(drafted: Drafted): void {
    const { at } = this;
    if (!at || this.ownAt(at).isReady) return;
    this.byMatch[at.matchId] = drafted;
    this.context.changed();
  }

  review(): void {
    const { at } = this;
    const { table } = this.sitting;
    if (!at || !table || table === this.served) return;
    const { picks, entry, isReady } = this.ownAt(at);
    if (!isReady) return;
    const problem = table.bring({ picks, entry });
    if (!problem) return void (this.served = table);
    this.byMatch[at.matchId] = { picks, entry, isReady: false };
    this.context.report(problem);
  }

  private ownAt({ matchId }: TableSnapshot): Drafted {
    return this.byMatch[matchId] ?? NOT_BEGUN;
  }
}
