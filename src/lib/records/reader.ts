import { MOST_FILE_DEPTH, scanJson } from '$lib/core/json';
import { accept, refuse, type Checked, type ProblemKey } from '$lib/core/problem';
import { UNDECODED } from './file-text';

export const MAX_RECORD_BYTES = 1_000_000;

/** One record's JSON, or why it is none, with the line on which it starts. */
export type ReadRecord = Checked<unknown> & { line: number };

/** A record whose brackets have yet to close. */
interface Open {
  line: number;
  lines: string[];
  bytes: number;
  depth: number;
  /** Already refused, so its remaining lines are passed over. */
  refused: boolean;
}

/** So many lines of words may stand above the first record. */
export const MOST_TITLE_LINES = 100;

const encoder = new TextEncoder();

/** A line that opens or closes a Markdown code block. */
const FENCE = /^ {0,8}(?:`{3,}|~{3,}) ?\w*$/;
/** The same marks on a record's own first or last line, as chat apps allow. */
const FENCE_BESIDE_RECORD = /^ {0,8}`+\w* ?(?=\{)|(?<=\}) ?`+$/g;
const JSON_MARKS = /[{}"]/;

/** Whether this is a line of words, such as a title, and no attempt at a record. */
export function isWords(read: Checked<unknown>): boolean {
  return !read.ok && read.problem.key === 'problem_record_is_text';
}

/** Splits text into records as it arrives: one a line, or laid out over several. It holds one record at most. */
export class RecordReader {
  #line = 1;
  #partialLine = '';
  #partialBytes = 0;
  #skippingLine = false;
  /** Null before the first fence. */
  #inFence: boolean | null = null;
  #open: Open | null = null;
  #read: ReadRecord[] = [];

  /** Whether whole lines are being held, in the hope that the record goes on. */
  get isWaiting(): boolean {
    return this.#open !== null && this.#partialLine === '';
  }

  push(text: string): ReadRecord[] {
    text.split('\n').forEach((piece, index) => {
      if (index > 0) this.#endLine();
      if (!this.#skippingLine && piece !== '') this.#extendLine(piece);
    });
    return this.#read.splice(0);
  }

  /** Says that nothing more belongs to the current record. */
  flush(): ReadRecord[] {
    if (this.#partialLine !== '') this.#endLine();
    this.#abandon();
    return this.#read.splice(0);
  }

  #extendLine(piece: string): void {
    this.#partialLine += piece;
    this.#partialBytes += encoder.encode(piece).length;
    if (this.#partialBytes <= MAX_RECORD_BYTES) return;
    if (this.#startsRecord(this.#partialLine)) this.#abandon();
    if (this.#open) this.#refuseOpen('problem_record_too_large');
    else this.#read.push({ ...refuse('problem_record_too_large'), line: this.#line });
    this.#partialLine = '';
    this.#skippingLine = true;
  }

  #endLine(): void {
    const text = this.#partialLine.replace(/^\uFEFF/, '').trimEnd();
    if (FENCE.test(text)) {
      this.#abandon();
      this.#inFence = !this.#inFence;
    } else if (text !== '' && !this.#isProse(text)) this.#takeLine(text.replace(FENCE_BESIDE_RECORD, ''));
    this.#line++;
    this.#partialLine = '';
    this.#partialBytes = 0;
    this.#skippingLine = false;
  }

  /** What a post says between and after its code blocks. */
  #isProse(text: string): boolean {
    return this.#inFence === false && this.#open === null && !text.includes('{');
  }

  /** An object inside a record is indented, and never names a game. */
  #startsRecord(text: string): boolean {
    return text.startsWith('{') || (text.trimStart().startsWith('{') && text.includes('"game"'));
  }

  #takeLine(text: string): void {
    if (this.#startsRecord(text)) this.#abandon();
    const open = (this.#open ??= { line: this.#line, lines: [], bytes: 0, depth: 0, refused: false });
    let isQuoteUnclosed = false;
    for (let at = 0; at < text.length;) {
      const scan = scanJson(text, MOST_FILE_DEPTH, at, open.depth);
      if (scan.found === 'too deep') this.#refuseOpen('problem_record_too_deep');
      if (scan.found === 'unclosed quote') isQuoteUnclosed = true;
      at = scan.at;
      open.depth = scan.depth;
    }
    open.bytes += this.#partialBytes;
    if (open.bytes > MAX_RECORD_BYTES) this.#refuseOpen('problem_record_too_large');
    if (text.includes(UNDECODED) && (open.lines.length > 0 || JSON_MARKS.test(text))) {
      this.#refuseOpen('problem_file_encoding');
    }
    if (!open.refused) open.lines.push(text);

    if (open.depth <= 0) this.#close(open);
    // No JSON string runs over the end of a line.
    else if (isQuoteUnclosed) this.#abandon();
  }

  #close(open: Open): void {
    try {
      if (!open.refused) this.#read.push({ ...accept(JSON.parse(open.lines.join('\n').trim())), line: open.line });
    } catch {
      this.#refuseOpen(JSON_MARKS.test(open.lines[0]) ? 'problem_record_not_json' : 'problem_record_is_text');
    }
    this.#open = null;
  }

  #abandon(): void {
    this.#refuseOpen('problem_record_cut_short');
    this.#open = null;
  }

  #refuseOpen(key: ProblemKey): void {
    if (this.#open === null || this.#open.refused) return;
    this.#read.push({ ...refuse(key), line: this.#open.line });
    this.#open.refused = true;
    this.#open.lines = [];
  }
}
