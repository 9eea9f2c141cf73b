import type { Problem } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';

type Message = (values: Record<string, string | number>) => string;

// Not `m[key]`, which would bring every message of the app along.
const modules = import.meta.glob<Record<string, Message>>('$lib/paraglide/messages/problem_*.js', { eager: true });
const MESSAGES = new Map(Object.values(modules).flatMap((module) => Object.entries(module)));

/** A peer may name a problem that this release does not know. */
export function describe({ key, values }: Problem): string {
  return MESSAGES.get(key)?.(values ?? {}) ?? m.refused_unknown();
}
