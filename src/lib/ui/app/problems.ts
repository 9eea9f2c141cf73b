import type { Problem } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';

type Message = (values: Record<string, string | number>) => string;

const known = new Map<string, Message>();

/** Takes the result of an eager `import.meta.glob` of message modules, so each area loads its own with itself. */
export function learnProblems(modules: Record<string, unknown>): void {
  for (const module of Object.values(modules)) {
    for (const [key, message] of Object.entries(module as Record<string, Message>)) known.set(key, message);
  }
}

/** A peer may name a problem that this release does not know. */
export function describe({ key, values }: Problem): string {
  return known.get(key)?.(values ?? {}) ?? m.refused_unknown();
}
