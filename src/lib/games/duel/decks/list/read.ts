import { accept, excerpt, refuse, type Checked } from '$lib/core/problem';
import { isExtra } from '../deck';
import { LONGEST_DECK_NAME } from '../deck-link';
import { PRESET_NAMES, type Preset } from '../../options';
import { Columns } from './columns';
import { headingOf, mentionsAside, Sections } from './headings';
import { readLine, type Entry, type Reading, type Unknown } from './line';
import { isEmphasised, normalise, withoutMarkup, withoutStruckOut } from './markup';
import { idOf, isWordOfName, markNames, marksIn, searchKey } from './names';

export const LONGEST_LIST_BYTES = 100_000;
export const LINE_BREAK = /\r\n|[\n\r\u2028]/;
const LONGEST_LINE = 2000;
const ROWS_LOOKED_AT = 10;
const MOST_TABLES = 50;
const MOST_UNREAD_LINES = 500;

const FIELD =
  /^(?:#+|\/\/)? ?(name|deck name|title|이름|덱 이름|名稱|牌組名稱|rules|preset|format|규칙|룰|規則) ?[:：] ?(.*)$/i;
const RULES_FIELD = /^(?:rules|preset|format|규칙|룰|規則)$/i;
const PRESET_WORDS: Record<Preset, RegExp> = {
  basic: /^(?:basic|기본|基本)$/,
  classic: /^(?:classic|클래식|經典)$/,
  speed: /^(?:speed|스피드|快速)$/,
};
/** Not a row's number, a spreadsheet's error or the middle of a web address. */
const COMMENT = /^[;!](?! ?\d+[;,])|(?<![#=&])#(?![A-Z/0]+[!?]|N\/A|##+[\t,;]|\d+[.):]? )|(?<!:)\/\//;
const NO_TEXT = /^(?:(?:```|~~~)\w*|"?sep=.*)$/i;
const SPEAKS_OF_DECK = /deck|덱|[牌卡]組/i;

interface Place {
  line: number;
  text: string;
}

/** A line, or a part of one, that could not be read. */
export type ListFault = Place &
  (
    | { why: 'badCount' | 'unclear' | 'encoding' }
    /** `around` is the rest of the line, before and after the part that names no card. */
    | { why: 'unknown'; nearest: string; count: number; around: [string, string] }
  );

/** A line that was understood, and adds no card. */
export interface ListNote extends Place {
  why: 'aside' | 'partlyAside' | 'crossedOut' | 'words';
}

export interface ReadList {
  /** Copies by card id. */
  counts: Map<string, number>;
  title: string | null;
  preset: Preset | null;
  faults: ListFault[];
  notes: ListNote[];
}

const namesCard = (text: string): boolean => marksIn(markNames(text)).length > 0;
const countsCards = (reading: Reading): boolean =>
  reading.as === 'cards' && reading.entries.every(({ count }) => count !== null);
const isMisspeltFusion = ({ close, nearest }: Unknown): boolean => close && isExtra(nearest);

function asTitle(text: string): string {
  const visible = text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ').trim();
  return visible.slice(0, LONGEST_DECK_NAME).replace(/\p{Cs}$/u, '');
}

function unknownFault({ line }: Place, whole: string, { part, nearest, count }: Unknown): ListFault {
  const at = whole.indexOf(part);
  if (at < 0) return { line, text: excerpt(whole), why: 'unclear' };
  const around: [string, string] = [whole.slice(0, at), whole.slice(at + part.length)];
  return { line, text: excerpt(part), why: 'unknown', nearest, count: count ?? 1, around };
}

/** Splits off a heading that shares its line with cards, as in `Monsters (3): 3 Razorfin`. */
function splitLabel(text: string): [label: string, rest: string] {
  const [, label = '', rest = text] =
    /^([^:]*\p{L}[^:]*):(.+)$/u.exec(text) ??
    /^([[【][^\]】]+[\]】]|\p{L}[\p{L} ]*(?:\(\d+\)| [-–—]))(.+)$/u.exec(text) ??
    [];
  const heading = headingOf(label);
  const isCount = /^\P{L}*?x? ?\d/iu.test(label) && (heading ?? 'other') === 'other';
  const isLabel = !isCount && !namesCard(label) && namesCard(rest) && (heading !== null || countsCards(readLine(rest)));
  return isLabel ? [label, rest] : ['', text];
}

class ListReader {
  readonly list: ReadList = { counts: new Map(), title: null, preset: null, faults: [], notes: [] };
  /** Words above the first card, each with the fault that it is if it turns out to be no title. */
  readonly #opening: { title: string; fault: ListFault; namesCard: boolean }[] = [];
  readonly #sections = new Sections();
  #columns: Columns | null = null;
  #tables = 0;
  #hasBegun = false;
  #allAreCounted = true;

  constructor(lines: string[]) {
    for (let index = 0; index < lines.length && !this.isHopeless; index++) {
      const line = index + 1;
      const next = (): string[] => lines.slice(line, line + ROWS_LOOKED_AT);
      let typed = lines[index];
      if (this.#columns?.isUnfinished(typed)) {
        const last = next().findIndex((row) => row.includes('"'));
        typed = [typed, ...next().slice(0, last + 1)].join(' ');
        if (this.#columns.isUnfinished(typed)) typed = lines[index];
        else index += last + 1;
      }
      this.#take(line, typed, next);
    }
    this.#settleOpening();
  }

  get isHopeless(): boolean {
    return Math.max(this.list.faults.length, this.#opening.length) > MOST_UNREAD_LINES;
  }

  #take(line: number, typed: string, next: () => string[]): void {
    const whole = normalise(typed);
    const place = { line, text: excerpt(whole) };
    if (whole === '' || NO_TEXT.test(whole)) return;
    if (whole.length > LONGEST_LINE) return void this.list.faults.push({ ...place, why: 'unclear' });
    if (this.#takeField(typed.trim())) return;
    const columns = this.#tables < MOST_TABLES && Columns.under(whole, next);
    if (columns) {
      this.#columns = columns;
      this.#tables++;
      return;
    }

    const row = this.#columns?.read(whole) ?? { text: whole, lacksCount: false };
    const commentAt = row.text.search(COMMENT);
    if (commentAt === 0) return this.#takeComment(place, whole.replace(/^[#/;! ]+/, ''), /^#+ /.test(whole));
    const said = commentAt < 0 ? row.text : row.text.slice(0, commentAt);
    const standing = withoutStruckOut(said);
    if (standing !== said) this.list.notes.push({ ...place, why: 'crossedOut' });
    const text = withoutMarkup(standing);
    if (text.includes('\uFFFD')) return void this.list.faults.push({ ...place, why: 'encoding' });
    if (row.lacksCount && namesCard(text)) return void this.list.faults.push({ ...place, why: 'badCount' });
    const isRowNumbered = /^#\d/.test(whole);
    if (isRowNumbered && !/\d/.test(text) && namesCard(text)) this.list.faults.push({ ...place, why: 'unclear' });
    else this.#takeText(place, text, isEmphasised(standing.trim()), /<\w/.test(standing) ? standing : text);
  }

  /** `# name: …` and `# rules: …`, as the builder writes them. */
  #takeField(typed: string): boolean {
    const [, field, value] = FIELD.exec(typed) ?? [];
    if (field === undefined) return false;
    if (RULES_FIELD.test(field)) {
      const preset = PRESET_NAMES.find((name) => PRESET_WORDS[name].test(searchKey(value)));
      return preset !== undefined && Boolean((this.list.preset = preset));
    }
    if (this.#hasBegun || (!typed.startsWith('#') && countsCards(readLine(value)))) return false;
    this.list.title = asTitle(value) || null;
    return true;
  }

  #takeComment(place: Place, comment: string, mayBeTitle: boolean): void {
    const text = withoutMarkup(comment);
    const heading = headingOf(text);
    if (heading) this.#sections.enter(heading, text);
    else if (namesCard(text) && (/^\P{L}*\d/u.test(text) || countsCards(readLine(splitLabel(text)[1]))))
      this.list.notes.push({ ...place, why: 'crossedOut' });
    else if (mayBeTitle && !this.#hasBegun && this.#opening.length === 0) this.list.title ??= asTitle(text);
  }

  /** `title` is the line as a deck's name, in which a player's angle brackets stay. */
  #takeText(place: Place, text: string, emphasised: boolean, title: string): void {
    const [label, rest] = splitLabel(text);
    if (label) this.#sections.enter(headingOf(label) ?? (mentionsAside(label) ? 'aside' : 'other'), label);
    const reading = readLine(rest);
    if (reading.as === 'words') return this.#takeWords(place, text, reading.unknown, emphasised, title);
    if (this.#sections.isAside || (reading.as === 'cards' && reading.isAside))
      return this.#takeAside(place, text, reading);
    if (!this.#hasBegun && !/\d/.test(rest)) {
      // A deck is often named after one of its cards.
      const fault: ListFault = { ...place, why: 'unclear' };
      const speaksOfDeck = SPEAKS_OF_DECK.test(rest);
      if (reading.as === 'cards' && speaksOfDeck) return void this.list.faults.push(fault);
      if (reading.as === 'unclear' && (speaksOfDeck || emphasised || !/[,;\t]| \p{Ll}/u.test(rest))) {
        return void this.#opening.push({ title, fault, namesCard: true });
      }
    }
    this.#hasBegun = true;
    if (reading.as !== 'cards') return void this.list.faults.push({ ...place, why: reading.as });
    this.#allAreCounted &&= countsCards(reading);
    this.#add(reading.entries);
    this.list.faults.push(...reading.unknown.map((unknown) => unknownFault(place, text, unknown)));
  }

  /** Only a fusion monster belongs to the deck wherever it stands. */
  #takeAside(place: Place, text: string, reading: Exclude<Reading, { as: 'words' }>): void {
    if (reading.as !== 'cards') {
      if (marksIn(markNames(text)).map(idOf).some(isExtra)) this.list.faults.push({ ...place, why: reading.as });
      else this.list.notes.push({ ...place, why: 'aside' });
      return;
    }
    const fusions = reading.entries.filter(({ id }) => isExtra(id));
    const misspelt = reading.unknown.filter(isMisspeltFusion);
    this.#add(fusions);
    this.list.faults.push(...misspelt.map((unknown) => unknownFault(place, text, unknown)));
    const taken = fusions.length + misspelt.length;
    if (taken < reading.entries.length + reading.unknown.length) {
      this.list.notes.push({ ...place, why: taken > 0 ? 'partlyAside' : 'aside' });
    }
  }

  #add(entries: readonly Entry[]): void {
    const { counts } = this.list;
    for (const { id, count } of entries) if (count !== 0) counts.set(id, (counts.get(id) ?? 0) + (count ?? 1));
  }

  #takeWords(place: Place, text: string, unknown: Unknown, emphasised: boolean, title: string): void {
    if (this.#isUnclear(text)) return void this.list.faults.push({ ...place, why: 'unclear' });
    if (this.#hasBegun && unknown.count === null && headingOf(text) === null && mentionsAside(text)) {
      return this.#sections.enter('aside', text);
    }
    const heading = headingOf(text) ?? headingOf(text.replace(/[(:].*/, '').trim() || text);
    const isBareHeading = headingOf(text) !== null || !/:.*\p{L}/u.test(text);
    if (heading) this.#sections.enter(heading, text);
    if (heading && isBareHeading) return;
    if (this.#sections.isAside && !isMisspeltFusion(unknown))
      return void this.list.notes.push({ ...place, why: 'aside' });
    const fault = unknownFault(place, text, unknown);
    const looksLikeCard =
      unknown.close || (unknown.count !== null && !text.endsWith(':') && !SPEAKS_OF_DECK.test(text));
    if (text.endsWith(':') && !looksLikeCard) return;
    if (!this.#hasBegun && (!looksLikeCard || isWordOfName(text)))
      this.#opening.push({ title, fault, namesCard: looksLikeCard });
    else if (!looksLikeCard && emphasised) this.list.notes.push({ ...place, why: 'words' });
    else {
      this.#hasBegun = true;
      this.list.faults.push(fault);
    }
  }

  /** A number on its own that is not the total so far, or a side deck in the columns beside the deck. */
  #isUnclear(words: string): boolean {
    const [, number] = /^[x×]? ?(\d+) ?[x×]?$/i.exec(words) ?? [];
    if (number) return Number(number) !== [...this.list.counts.values()].reduce((sum, count) => sum + count, 0);
    const headings = words.split(/[\t,;|]/).flatMap((cell) => (/\p{L}/u.test(cell) ? [headingOf(cell)] : []));
    return headings.includes('aside') && headings.some((heading) => heading === 'main' || heading === 'other');
  }

  /** Words above a list are its title. With no list below, or among cards that have no counts either, they may be cards. */
  #settleOpening(): void {
    const { list } = this;
    for (const { title, fault, namesCard } of this.#opening) {
      if (list.counts.size === 0 || (namesCard && !this.#allAreCounted)) list.faults.push(fault);
      else {
        const isPlainTitle = list.title === null && !namesCard && this.#allAreCounted;
        if (!isPlainTitle) list.notes.push({ line: fault.line, text: fault.text, why: 'words' });
        list.title ??= asTitle(title.replace(/^(?:deck|덱|牌組) ?: ?|^[-=[【 ]+|[-=\]】 ]+$/gi, ''));
      }
    }
    for (const places of [list.faults, list.notes]) places.sort((one, other) => one.line - other.line);
  }
}

/** Reads a list as people post it. A line that cannot be read is reported, and the rest is kept. */
export function readDeckList(text: string): Checked<ReadList> {
  if (text.length > LONGEST_LIST_BYTES || new TextEncoder().encode(text).length > LONGEST_LIST_BYTES) {
    return refuse('problem_deck_list_too_long', { limit: LONGEST_LIST_BYTES / 1000 });
  }
  const { list, isHopeless } = new ListReader(text.split(LINE_BREAK));
  if (isHopeless) return refuse('problem_deck_not_a_list', { limit: MOST_UNREAD_LINES });
  const saysSomething = list.counts.size + list.faults.length + list.notes.length > 0;
  return saysSomething ? accept(list) : refuse('problem_deck_list_empty');
}
