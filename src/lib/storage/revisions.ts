import * as v from 'valibot';

/** Past this many edits, an old copy is no longer known for one, and an import keeps it beside the new. */
const REVISIONS_KEPT = 500;

/** Something that a player edits: a deck, or house rules. */
export const revisionSchema = v.looseObject({
  name: v.string(),
  savedAt: v.number(),
  /** The `savedAt` of each state that it has been through, which tells an older copy from one edited elsewhere. */
  earlier: v.optional(v.array(v.number())),
});

export type Revision = v.InferOutput<typeof revisionSchema>;

/** `next`, marked as coming after `previous`. */
export function revised(previous: unknown, next: Revision): Revision {
  if (!v.is(revisionSchema, previous)) return next;
  const earlier = new Set([...(next.earlier ?? []), ...(previous.earlier ?? []), previous.savedAt]);
  earlier.delete(next.savedAt);
  return { ...next, earlier: [...earlier].slice(-REVISIONS_KEPT) };
}

export const comesAfter = (one: Revision, other: Revision): boolean => one.earlier?.includes(other.savedAt) ?? false;
