import * as v from 'valibot';
import { digest } from '$lib/core/digest';
import { accept, checkShape, refuse } from '$lib/core/problem';
import type { Game, Seat } from '$lib/games/game';
import { list, text } from '$lib/table/setup';

export const MOST_PICKS = 100;

/** What a seat brings to a drafted match: the game's own entry, and the picks that show how it came by it. */
const broughtSchema = v.object({ picks: list(text(64), MOST_PICKS), entry: v.unknown() });
type Brought = v.InferOutput<typeof broughtSchema>;

/** One player's side of a draft. It stays on their device until they are ready. */
export const draftedSchema = v.object({ ...broughtSchema.entries, isReady: v.boolean() });
export type Drafted = v.InferOutput<typeof draftedSchema>;

export function seedOf(lots: readonly string[], seat: Seat): string {
  return digest([lots, seat]);
}

/** The game as a table plays it after a draft. Wherever the table checks an entry, it then checks the picks too. */
export function draftedGame(game: Game, lots: readonly string[]): Game {
  const { draft } = game;
  return {
    ...game,
    parseOptions: (input) =>
      draft && digest(input ?? null) === digest(draft.options)
        ? game.parseOptions(input)
        : refuse('problem_draft_rules'),
    parseEntry(options, input, seat = 0) {
      const brought = checkShape(broughtSchema, input, 'draft');
      if (!brought.ok) return brought;
      const { picks } = brought.value;
      const entry = game.parseEntry(options, brought.value.entry);
      if (!entry.ok) return entry;
      const isFair = draft?.allows(seedOf(lots, seat), picks, entry.value);
      return isFair ? accept({ picks, entry: entry.value }) : refuse('problem_draft_not_offered');
    },
    defaultEntry: (options): Brought => ({ picks: [], entry: game.defaultEntry(options) }),
    deal: (options, entries, ...rest) =>
      game.deal(
        options,
        (entries as Brought[]).map(({ entry }) => entry),
        ...rest,
      ),
  };
}
