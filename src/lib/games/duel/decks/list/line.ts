import { poolCard } from '../../pool';
import { headingOf } from './headings';
import { idOf, MARK, markNames, marksIn, nearestTo } from './names';

export const MOST_ON_A_LINE = 99;

export interface Entry {
  id: string;
  /** Null where the line gives none. */
  count: number | null;
}

/** A part of a line that looks like a card and names none. */
export interface Unknown {
  part: string;
  count: number | null;
  nearest: string;
  close: boolean;
}

export type Reading =
  | { as: 'cards'; entries: Entry[]; unknown: Unknown[]; isAside: boolean }
  | { as: 'words'; unknown: Unknown }
  | { as: 'badCount' | 'unclear' };

const UNIT = String.raw`(?:cop(?:y|ies)(?: of)?|cards?|pcs|ea)(?![a-z])|[장매개張张枚份個]씩?`;
const NUMBER_WORDS = [/^(?:one|한|一)$/i, /^(?:two|두|[二兩两])$/i, /^(?:three|세|三)$/i];
const NUMBER_WORD = new RegExp(
  String.raw`(?<![a-z])(?:one|two|three)(?= (?:${MARK}|cop))|(?<!\p{L})[한두세一二兩两三](?= ?(?:${UNIT}))`,
  'giu',
);
/** A number with whatever says that it counts. */
const COUNT = String.raw`(?:(?<![a-z])x ?|[×*] ?)?(\d+)(?:\.0+(?!\d))?(?: ?(?:x(?![a-z])|[×*]|${UNIT}))?`;
const TOKEN = new RegExp(String.raw`${MARK}|${COUNT}|\p{L}+`, 'giu');
const STATS =
  /(?:atk|def|level|lv|레벨|공격력|수비력|等級|★)[ .:]*\d+|\d+ ?(?:atk|def|lp|★|성|星)|\d{3,6} ?\/ ?\d{1,6}|\d{1,6} ?\/ ?\d{3,6}/gi;
const BRACKETS = /[([{【「『《<]+([^()[\]{}【】「」『』《》<>]*)[)\]}】」』》>]+/g;
const NOTE_STARTS = / [-–—=~]+>? |[–—:←→]|--+|<-|->/;
const SEPARATOR = /[\t,;|/+&、·•]| and /i;
/** A spreadsheet's error, a negative number, a fraction or a range. */
const BAD_COUNT = /#(?:[A-Z/0]+[!?]|N\/A|##)|(?:^|[\t,;|(] ?)[-−]\d|\d\.\d*[1-9]|\d ?[-–~] ?\d/;

interface Part {
  /** With marks for names. */
  text: string;
  /** A letter for each card (C), number (N) and word (W), in order. */
  shape: string;
  marks: string[];
  counts: number[];
}

function partOf(text: string): Part {
  const part: Part = { text: text.trim(), shape: '', marks: marksIn(text), counts: [] };
  for (const [token, count] of text.matchAll(TOKEN)) {
    if (count !== undefined) part.counts.push(Number(count));
    part.shape += count !== undefined ? 'N' : part.marks.includes(token) ? 'C' : 'W';
  }
  return part;
}

/** Null unless every card has its count on the same side, or none has one. */
function entriesOf({ shape, marks, counts }: Omit<Part, 'text'>): Entry[] | null {
  if (!/^(?:(?:NC)+|(?:CN)+|C+)$/.test(shape)) return null;
  return marks.map((mark, index) => ({ id: idOf(mark), count: counts[index] ?? null }));
}

function unknownOf(part: string): Unknown {
  const [first] = partOf(part).counts;
  const name = part.replace(new RegExp(COUNT, 'giu'), '').replace(BRACKETS, (all, _, at) => (at > 0 ? '' : all));
  const { id, close } = nearestTo(name.split(NOTE_STARTS).find((piece) => /\p{L}/u.test(piece)) ?? '');
  // A number inside the words, or a year, counts nothing.
  const isCounted = /^[x×(]?\d{1,2}(?!\d)|[x×*(\t,;] ?\d{1,2}\)?$|\d ?[장매개張张枚]$/i.test(part);
  return { part, count: isCounted ? first : null, nearest: id, close };
}

/** One card under two of its names, as in a list in two languages, is one entry. */
function withoutTranslations(marked: string): string {
  return marked.replace(
    new RegExp(`(${MARK})(?:[ \\t/|,]*(${MARK}))(?:[ \\t/|,]*(${MARK}))?`, 'g'),
    (all, ...found) => {
      const marks = found.slice(0, 3).filter(Boolean);
      return new Set(marks).size === marks.length && new Set(marks.map(idOf)).size === 1 ? marks[0] : all;
    },
  );
}

/** Parts a line into what lists cards and its notes, which stand in brackets or after a dash. */
function takeNotes(marked: string): { listed: string; notes: Part[] } {
  const notes: Part[] = [];
  const namesCardOutside = marksIn(marked.replace(BRACKETS, '')).length > 0;
  const opened = marked.replace(BRACKETS, (_, inside: string) => {
    const part = partOf(inside);
    const isCount = part.shape === 'N' && part.counts[0] <= MOST_ON_A_LINE;
    if (!isCount && (namesCardOutside || part.marks.length === 0)) notes.push(part);
    else return ` ${inside} `;
    return ' ';
  });
  let listed = '';
  let inNote = false;
  for (const piece of opened.split(NOTE_STARTS)) {
    const first = partOf(piece.split(SEPARATOR)[0]);
    const listsMore = first.shape === 'N' ? first.counts[0] <= MOST_ON_A_LINE : /^(?:NC|CN)+$/.test(first.shape);
    inNote ||= marksIn(listed).length > 0 && !listsMore;
    if (inNote) notes.push(...piece.split(SEPARATOR).map(partOf));
    else listed += ` ${piece}`;
  }
  return { listed, notes };
}

/** A row with no header may give a monster's level, ATK and DEF beside its count. */
function withoutOwnFigures(parts: Part[]): Part[] {
  const marks = parts.flatMap((part) => part.marks);
  const card = marks.length === 1 ? poolCard(idOf(marks[0])) : undefined;
  const kept = [...parts];
  for (const figure of card?.type === 'monster' ? [card.atk, card.def, card.level] : []) {
    const at = kept.findLastIndex(({ shape, counts }) => shape === 'N' && counts[0] === figure);
    if (at >= 0 && (figure > MOST_ON_A_LINE || kept.flatMap(({ counts }) => counts).length > 1)) kept.splice(at, 1);
  }
  return kept;
}

/** Null if it is not plain which count goes with which card. */
function pairUp(parts: Part[]): Entry[] | null {
  if (parts.some(({ shape }) => shape === 'N')) {
    const shape = parts.map((part) => part.shape).join('');
    return entriesOf({
      shape,
      marks: parts.flatMap(({ marks }) => marks),
      counts: parts.flatMap(({ counts }) => counts),
    });
  }
  const entries = parts.map(entriesOf);
  return entries.includes(null) ? null : entries.flatMap((some) => some ?? []);
}

/** Reads one line that has no markup and no heading. */
export function readLine(line: string): Reading {
  const named = markNames(line);
  if (marksIn(named).length === 0) return { as: 'words', unknown: unknownOf(line) };
  const marked = withoutTranslations(named)
    .replace(STATS, '')
    .replace(/\d(?:\.\d+)?e[-+]?\d+/gi, (number) => String(Number(number)))
    .replace(NUMBER_WORD, (word) => String(1 + NUMBER_WORDS.findIndex((pattern) => pattern.test(word))))
    .replace(/(\d),0+(?=[;\t]|$)/, '$1');
  const { listed, notes } = takeNotes(marked);
  if (BAD_COUNT.test(listed.trim())) return { as: 'badCount' };

  const parts = listed.split(SEPARATOR).map(partOf);
  const isWordy = ({ shape }: Part): boolean => shape.includes('W');
  const words = parts.filter(isWordy);
  const listing = withoutOwnFigures(parts.filter((part) => part.shape !== '' && !isWordy(part)));
  const entries = pairUp(listing);
  if (!entries?.length) return { as: 'unclear' };
  if (entries.some(({ count }) => (count ?? 1) > MOST_ON_A_LINE)) return { as: 'badCount' };

  // Beside a count in a cell of its own, words are other columns. Otherwise they may be a card, misspelt.
  const isRow = entries.length === 1 && listing.some(({ shape }) => shape === 'N');
  const isCounted = entries.every(({ count }) => count !== null);
  const others = isRow ? [] : words.filter(({ text, marks }) => marks.length > 0 || headingOf(text) === null);
  const hidesCards = (note: Part): boolean =>
    note.marks.length > 0 && !isWordy(note)
      ? note.counts.length > 0 || note.marks.some((mark) => entries.every(({ id }) => id !== idOf(mark)))
      : !isCounted && note.counts.some((count) => count <= MOST_ON_A_LINE);
  if (others.some(({ marks }) => marks.length > 0) || notes.some(hidesCards)) return { as: 'unclear' };
  const unknown = others
    .map(({ text }) => unknownOf(text))
    .filter(({ count, close }) => count !== null || close || !isCounted || entries.length > 1);
  const aside = [...words, ...notes].find(({ text, marks }) => marks.length === 0 && headingOf(text) === 'aside');
  // Some of the line is set aside, and it does not say which.
  if (aside && (entries.length > 1 || aside.counts.length > 0)) return { as: 'unclear' };
  return { as: 'cards', entries, unknown, isAside: aside !== undefined };
}
