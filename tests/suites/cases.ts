import { readFileSync } from 'node:fs';

/** The records of one file in tests/cases, each with what it is `about` and the answer to `expect`. */
export function readCases(name: string) {
  const text = readFileSync(new URL(`../cases/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The order of legal moves is free. */
export function sortSteps(steps: { seat: number; legal: string[] }[]) {
  return steps.map(({ seat, legal }) => ({ seat, legal: [...legal].sort() }));
}
