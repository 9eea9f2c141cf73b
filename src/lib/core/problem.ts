import * as v from 'valibot';
import type { m } from '$lib/paraglide/messages';

export type ProblemKey = Extract<keyof typeof m, `problem_${string}`>;

/** Why an input or a move was refused: the key of a message and its values, so that any language can say it. */
export interface Problem {
  key: ProblemKey;
  values?: Record<string, string | number>;
}

/** Options that contradict each other. */
export interface Conflict {
  options: string[];
  problem: Problem;
  /** One change that ends it. */
  remedy: [option: string, value: unknown];
}

export type Checked<Value> = { ok: true; value: Value } | { ok: false; problem: Problem };

export function accept<Value>(value: Value): Checked<Value> {
  return { ok: true, value };
}

export function refuse(key: ProblemKey, values?: Problem['values']): Checked<never> {
  return { ok: false, problem: values ? { key, values } : { key } };
}

/** Checks input against a schema. A refusal names the first bad field, under `name` if given. */
export function checkShape<Value>(
  schema: v.GenericSchema<unknown, Value>,
  input: unknown,
  name?: string,
): Checked<Value> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return accept(result.output);
  return refuse('problem_malformed', {
    field: [name, v.getDotPath(result.issues[0])].filter(Boolean).join('.') || 'JSON',
  });
}

export function wholeNumber(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Cuts somebody's text to a length that fits in a message. */
export function excerpt(text: string): string {
  const visible = text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ');
  return visible.length > 40 ? `${visible.slice(0, 40)}…` : visible;
}
