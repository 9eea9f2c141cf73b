export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** What is stored now, with just those fields replaced that the player changed from `before` to `after`. */
export function withChanges<After extends object, Stored extends object>(
  before: Partial<After>,
  after: After,
  stored: Stored,
): Stored & After {
  const names = Object.keys({ ...before, ...after }) as (keyof After)[];
  const changed = names.filter((name) => !isSame(before[name], after[name]));
  return { ...stored, ...Object.fromEntries(changed.map((name) => [name, after[name]])) } as Stored & After;
}
