import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { excerpt, type Problem } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';
import { isWords, MOST_TITLE_LINES, RecordReader, type ReadRecord } from '$lib/records/reader';
import { readText } from './input';
import { describe } from './language';
import { UsageError } from './usage';

export type Answer =
  | { ok: true; json: Record<string, unknown>; text: string }
  | { ok: false; problem: Problem; at?: number; move?: string; json?: Record<string, unknown> };

/** A referee that sent a cut-off line is waiting for the answer, so it will send no more of it. */
const REFEREE_PATIENCE_MS = 500;

async function* readRecords(file: string, forReferee: boolean): AsyncGenerator<ReadRecord> {
  const reader = new RecordReader();
  const chunks = readText(file);
  for (;;) {
    const next = chunks.next();
    if (forReferee && reader.isWaiting) {
      const silence = setTimeout(REFEREE_PATIENCE_MS, null, { ref: false });
      if ((await Promise.race([next, silence])) === null) yield* reader.flush();
    }
    const chunk = await next;
    if (chunk.done) return yield* reader.flush();
    yield* reader.push(chunk.value);
  }
}

/** Drops the first lines of words, if a record follows them. */
async function* withoutTitle(records: AsyncGenerator<ReadRecord>): AsyncGenerator<ReadRecord> {
  const title: ReadRecord[] = [];
  let next = await records.next();
  for (; !next.done && isWords(next.value) && title.length < MOST_TITLE_LINES; next = await records.next()) {
    title.push(next.value);
  }
  if (!next.value?.ok) yield* title;
  if (!next.done) yield next.value;
  yield* records;
}

function asJson(answer: Answer, line: number): string {
  if (answer.ok) return JSON.stringify(answer.json);
  const { at, move, problem } = answer;
  return JSON.stringify({
    ok: false,
    at,
    reason: describe(problem),
    line,
    move: move && excerpt(move),
    ...answer.json,
  });
}

function asText(answer: Answer, line: number): string {
  if (answer.ok) return answer.text;
  const reason = describe(answer.problem);
  if (answer.at === undefined) return m.cli_line({ line, text: reason });
  return m.cli_bad_move({ line, number: answer.at + 1, at: answer.at, move: excerpt(answer.move ?? ''), reason });
}

/** Prints one answer for each record of a file, as it arrives. Gives the exit code. */
export async function answerRecords(
  file: string,
  json: boolean,
  answerOne: (record: unknown, line: number) => Promise<Answer>,
): Promise<number> {
  const records = readRecords(file, json && file === '-');
  let count = 0;
  let allGood = true;
  // With --json every line gets its answer, a title too.
  for await (const record of json ? records : withoutTitle(records)) {
    const answer = record.ok ? await answerOne(record.value, record.line) : record;
    count++;
    allGood &&= answer.ok;
    if (!process.stdout.write(`${(json ? asJson : asText)(answer, record.line)}\n`))
      await once(process.stdout, 'drain');
  }
  if (count === 0 && !(json && file === '-')) throw new UsageError(m.cli_no_records({ file }));
  return allGood ? 0 : 1;
}
