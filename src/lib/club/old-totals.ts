import { parse } from 'csv-parse/browser/esm/sync';
import { excerpt } from '$lib/core/problem';
import { MOST_NAME_LENGTH, tidy } from '$lib/room/text';
import { MOST_HANDS, MOST_SCORE, MOST_TOTALS } from './lines';
import { foldName } from './roster';

export const MOST_TOTALS_BYTES = 1_000_000;

export interface OldTotal {
  name: string;
  total: number;
  /** 0 where the file does not say. */
  hands: number;
}

export type TotalsTrouble =
  | { kind: 'nothing' | 'tooMany' | 'whichColumn' | 'quotes' }
  | { kind: 'notWhole' | 'noName'; line: number; text: string };

class Unreadable extends Error {
  constructor(readonly trouble: TotalsTrouble) {
    super(trouble.kind);
  }
}

interface Row {
  line: number;
  cells: string[];
}

/** By what a column holds. A `score` is the total only where there is no `total`. */
const HEADINGS = {
  name: /^((player|member|full|nick)?names?|players?|members?|who|person|이름|성명|닉네임|별명|플레이어|선수|멤버|회원명?|참가자|姓名|名字|名稱|暱稱|玩家|成員|選手)$/,
  total:
    /^((grand|season)?total(score|points)?|sum|합계|합산|총점|총합계?|누적(점수)?|누계|계|總分|總計|合計|累計|總積分)$/,
  score: /^(scores?|points?|pts|balance|net|result|점수|승점|득점|分數|得分|積分)$/,
  hands: /^((total)?(hands?|games?)(played)?|played|deals|총?(판|게임|경기)수?|局數?|場數|總局數)$/,
  number: /^(#|no|round|번호|순번|회차|編號)$/,
  date: /^(date|day|evening|날짜|일자|日期)$/,
  other:
    /^(rank|place|average|avg|won|wins?|lost|evenings|notes?|memo|comments?|메모|순위|등수|평균|승|패|승리|승률|모인날|비고|名次|排名|平均|獲勝|聚會|備註)$/,
};
type Heading = keyof typeof HEADINGS;

function headingOf(cell = ''): Heading | undefined {
  const word = foldName(cell).replace(/\(.*\)|[._:*-]/g, '');
  return (Object.keys(HEADINGS) as Heading[]).find((heading) => HEADINGS[heading].test(word));
}

const plain = (cell: string): string =>
  cell
    .normalize('NFKC')
    .replace(/^'|^="|"$|\s*(점|판|分|局|pts?|points?)$/gi, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^\((.*)\)$|^([\d,. ]+)-$/, '-$1$2')
    .replace(/^([+-])\s+/, '$1');
const isNumber = (cell = ''): boolean => /^[+-]?\d[\d,.' ]*(e\+\d+)?$/i.test(plain(cell));
const isBlank = (cell = ''): boolean => /^[-·]?$/.test(plain(cell));
const isText = (cell = ''): boolean => !isBlank(cell) && !isNumber(cell);
const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

/** A score is whole, so `1,234` is over a thousand. So is `1.234`, but only where the comma is the decimal mark. */
function wholeIn({ line, cells }: Row, column: number, delimiter: string, most: number, least = -most): number {
  const text = cells[column] ?? '';
  if (isBlank(text)) return 0;
  const grouped =
    delimiter === ';' ? /^([+-]?\d{1,3}([,.' ]\d{3})+)([.,]00?)?$/ : /^([+-]?\d{1,3}([,' ]\d{3})+)(\.0+)?$/;
  const digits = (grouped.exec(plain(text)) ?? /^([+-]?\d+)([.,]00?)?$/.exec(plain(text)))?.[1];
  const number = Number(/e\+\d+$/i.test(text) ? plain(text) : digits?.replace(/[^\d-]/g, ''));
  if (!(Number.isInteger(number) && number >= least && number <= most))
    throw new Unreadable({ kind: 'notWhole', line, text: excerpt(text) });
  return number + 0;
}

/** An export puts `'` before a name that would be taken for a formula. */
const nameIn = (cell: string): string => tidy(cell.replace(/^'(?=[=+\-@])/, ''), MOST_NAME_LENGTH);

function split(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record(cells: string[], { lines }) {
      rows.push({ line: lines, cells: cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')) });
      return null;
    },
  });
  return rows;
}

/** By the separator that makes the most rows. Lines from a chat, such as `Mina +12`, have none. */
function tableIn(text: string): { rows: Row[]; delimiter: string } {
  const tables = ['\t', ';', '|', ',', '，'].flatMap((delimiter) => {
    try {
      return text.includes(delimiter) ? { delimiter, rows: split(text, delimiter) } : [];
    } catch {
      return { delimiter, rows: null };
    }
  });
  const typed = text.split(/\r\n?|\n/).map((words, index) => {
    const [, name, score] =
      /^(.{1,100}?)[\s:：]+([+＋\p{Pd}−]?\p{Nd}[\p{Nd},.]*\s?\p{L}{0,3})$/u.exec(words.trim()) ?? [];
    return { line: index + 1, cells: name ? [name, score] : [] };
  });
  const size = (rows: Row[] | null): number => rows?.filter((row) => filled(row).length > 1).length ?? 0;
  const [best] = [...tables, { delimiter: ' ', rows: typed }].sort((a, b) => size(b.rows) - size(a.rows));
  if (best.rows && size(best.rows) > 0 && (best.rows !== typed || tables.every(({ rows }) => rows))) {
    return { rows: best.rows, delimiter: best.delimiter };
  }
  throw new Unreadable({ kind: tables.some(({ rows }) => !rows) ? 'quotes' : 'nothing' });
}

/** The rows of the first table, less its notes and its header's repeats. */
function bodyUnder(header: Row | undefined, rows: readonly Row[]): Row[] {
  const body: Row[] = [];
  let followsGap = false;
  for (const row of rows.slice(header ? rows.indexOf(header) + 1 : 0)) {
    const cells = filled(row);
    const isRepeat = header !== undefined && cells.join() === filled(header).join();
    if (cells.length > 1 && !isRepeat && !cells.every((cell) => /^[:=-]+$/.test(cell))) {
      if (followsGap && body.length > 0 && cells.filter(headingOf).length > 1) break;
      body.push(row);
    }
    followsGap = cells.length < 2;
  }
  return body;
}

/** Each row is a person's, or with a date, one of their evenings. */
function readByRow(titles: readonly string[], body: readonly Row[], nameAt: number, delimiter: string): OldTotal[] {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, at) => at).filter((at) => at !== nameAt);
  const under = (heading?: Heading): number[] => columns.filter((at) => headingOf(titles[at]) === heading);
  const unknown = under(undefined).filter((at) => at > nameAt && body.some(({ cells }) => isNumber(cells[at])));
  const scoresAt = [under('total'), under('score'), unknown].find(({ length }) => length > 0) ?? [];
  // A column for each evening or round is added up.
  const areRounds = scoresAt === unknown && unknown.every((at) => /\p{Nd}/u.test(titles[at] ?? ''));
  if (scoresAt.length === 0 || (scoresAt.length > 1 && !areRounds)) throw new Unreadable({ kind: 'whichColumn' });
  const [handsAt] = under('hands');
  const isLog = under('date').length > 0;

  const totals = new Map<unknown, OldTotal>();
  for (const row of body) {
    const name = nameIn(row.cells[nameAt] ?? '');
    const isSum = row.cells.some((cell, at) => at <= nameAt && headingOf(cell) === 'total');
    if (isSum || scoresAt.every((at) => isBlank(row.cells[at]))) continue;
    // An unquoted `1,234` has spilled into the next column.
    if (titles.length > 0 && row.cells.slice(titles.length).some((cell) => isNumber(cell))) {
      throw new Unreadable({ kind: 'notWhole', line: row.line, text: excerpt(filled(row).join(delimiter)) });
    }
    if (name === '') throw new Unreadable({ kind: 'noName', line: row.line, text: excerpt(filled(row).join(' ')) });
    const key = isLog ? foldName(name) : row;
    const own = totals.get(key) ?? { name, total: 0, hands: 0 };
    for (const at of scoresAt) own.total += wholeIn(row, at, delimiter, MOST_SCORE);
    if (handsAt !== undefined) own.hands += wholeIn(row, handsAt, delimiter, MOST_HANDS, 0);
    totals.set(key, own);
  }
  return [...totals.values()];
}

/** Each column is a person's, and each row a hand or an evening. */
function readByColumn(titles: readonly string[], body: readonly Row[], delimiter: string): OldTotal[] {
  const sum = body.findLast(({ cells }) => cells.some((cell) => headingOf(cell) === 'total'));
  const rows = body.filter(({ cells }) => !cells.some(headingOf));
  const areHands = titles.some((title) => ['number', 'hands'].includes(headingOf(title) ?? ''));
  return titles.flatMap((title, at) => {
    if (title === '' || headingOf(title) || !body.some(({ cells }) => isNumber(cells[at]))) return [];
    const total = (sum ? [sum] : rows).reduce((all, row) => all + wholeIn(row, at, delimiter, MOST_SCORE), 0);
    return { name: nameIn(title), total, hands: areHands ? rows.filter(({ cells }) => !isBlank(cells[at])).length : 0 };
  });
}

function readTable(text: string): OldTotal[] {
  const { rows, delimiter } = tableIn(text);
  const wide = rows.filter((row) => filled(row).length > 1);
  const named = wide.find(({ cells }) => cells.some((cell) => headingOf(cell) === 'name'));
  const above = wide.slice(
    0,
    Math.max(
      0,
      wide.findIndex(({ cells }) => cells.some(isNumber)),
    ),
  );
  const header = named ?? above.findLast(({ cells }) => cells.some(isText));
  const body = bodyUnder(header, rows);
  if (body.length === 0) return [];
  const titles = header?.cells ?? [];
  const holdsNames = (at: number): boolean =>
    headingOf(titles[at]) === undefined &&
    body.filter(({ cells }) => isText(cells[at]) && !/^\p{Nd}/u.test(cells[at]) && !headingOf(cells[at])).length >
      body.length / 2;
  const nameAt = named
    ? titles.findIndex((title) => headingOf(title) === 'name')
    : body[0].cells.findIndex((cell, at, cells) => holdsNames(at) && cells.slice(at).some(isNumber));
  if (nameAt >= 0) return readByRow(titles, body, nameAt, delimiter);
  if (!header) throw new Unreadable({ kind: 'whichColumn' });
  return readByColumn(titles, body, delimiter);
}

/** Reads a club's totals from a spreadsheet's CSV, with people down the side or along the top. */
export function readOldTotals(text: string): OldTotal[] | TotalsTrouble {
  if (text.length > MOST_TOTALS_BYTES) return { kind: 'tooMany' };
  try {
    const totals = readTable(text.replace(/^\uFEFF/, ''));
    const isTooLarge = totals.some(({ total, hands }) => Math.abs(total) > MOST_SCORE || hands > MOST_HANDS);
    if (totals.length > MOST_TOTALS || isTooLarge) return { kind: 'tooMany' };
    return totals.length > 0 ? totals : { kind: 'nothing' };
  } catch (error) {
    if (error instanceof Unreadable) return error.trouble;
    throw error;
  }
}
