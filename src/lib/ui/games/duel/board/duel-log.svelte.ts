import * as v from 'valibot';
import type { DuelTypes } from '$lib/games/duel/duel';
import { eventSchema, type DuelEvent } from '$lib/games/duel/events';
import type { Cancel } from '$lib/net/clock';
import type { Table, TableSnapshot } from '$lib/table/table';
import { alreadyReported, shelves } from '$lib/ui/app/store.svelte';

const storedSchema = v.object({
  version: v.literal(1),
  duel: v.string(),
  entries: v.array(v.object({ move: v.number(), events: v.array(eventSchema) })),
});

/** Removes the logs of matches that have ended or been discarded. */
async function pruneLogs(except: string): Promise<void> {
  const { logs, matches } = shelves;
  for (const id of (await logs.list()).keys())
    if (id !== except && (await matches.get(id)) === undefined) await logs.remove(id);
}

/** What this device has seen happen in the duel. It is stored beside its match, so that it outlives a reload. */
export class DuelLog {
  #entries: v.InferOutput<typeof storedSchema>['entries'] = $state.raw([]);
  #duel = '';
  readonly close: Cancel;

  constructor(table: Table<DuelTypes>, stores: boolean) {
    this.#hear(table.snapshot);
    const { logs } = shelves;
    const { matchId } = table.snapshot;
    if (stores) pruneLogs(matchId).catch(alreadyReported);
    const stored = logs.get(matchId).catch(alreadyReported);
    void stored.then((value) => this.#recall(value, table.snapshot));
    this.close = table.subscribe((snapshot) => {
      if (!this.#hear(snapshot) || !stores) return;
      void logs.put(matchId, { version: 1, duel: this.#duel, entries: this.#entries }).catch(alreadyReported);
    });
  }

  /** The events of the moves that the screen has got to. */
  upTo(move: number): DuelEvent[] {
    return this.#entries.filter((entry) => entry.move <= move).flatMap(({ events }) => events);
  }

  /** Whether anything was added. An undo drops what it took back. */
  #hear({ matchId, deal, view, events }: TableSnapshot<DuelTypes>): boolean {
    if (!view) return false;
    const duel = `${matchId}/${deal}`;
    const move = view.publicMoves;
    const kept = duel === this.#duel ? this.#entries.filter((entry) => entry.move <= move) : [];
    const isNew = events.length > 0 && kept.at(-1)?.move !== move;
    this.#duel = duel;
    if (isNew || kept.length < this.#entries.length) this.#entries = isNew ? [...kept, { move, events }] : kept;
    return isNew;
  }

  #recall(stored: unknown, { view }: TableSnapshot<DuelTypes>): void {
    const { success, output } = v.safeParse(storedSchema, stored);
    if (!view || !success || output.duel !== this.#duel) return;
    const before = this.#entries[0]?.move ?? view.publicMoves + 1;
    this.#entries = [...output.entries.filter(({ move }) => move < before), ...this.#entries];
  }
}
