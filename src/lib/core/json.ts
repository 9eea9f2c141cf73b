import * as v from 'valibot';

const MOST_DEPTH = 24;

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Reads JSON from outside. Null if it is too long, too deep, malformed or not of the schema. */
export function parseJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
  mostLength: number,
): Value | null {
  if (text.length > mostLength) return null;
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    return null;
  }
  if (isDeeperThan(parsed, MOST_DEPTH)) return null;
  const result = v.safeParse(schema, parsed, { abortEarly: true });
  return result.success ? result.output : null;
}
