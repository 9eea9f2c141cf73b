import { distance } from 'fastest-levenshtein';
import { accept, excerpt, refuse, type Checked } from '../problem';
import { CARD_TYPES, type Card, type Language } from './card';
import { POOL, poolCard } from './pool';

export const LONGEST_LIST_BYTES = 100_000;
const MOST_ON_A_LINE = 99;

export interface ListFault {
  line: number;
  text: string;
  /** The id of the card whose name is nearest. Null if the name is right and the count is not. */
  nearest: string | null;
  count: number;
}

export interface ReadList {
  /** Copies by card id. */
  counts: Map<string, number>;
  title: string | null;
  faults: ListFault[];
}

/** Names compare by their letters and digits alone. */
export function searchKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const BY_NAME = new Map(POOL.flatMap((card) => Object.values(card.name).map((name) => [searchKey(name), card.id])));

const COUNT = String.raw`(?<count>\d+)(?:\.0+)?`;
const UNIT = String.raw`(?:[x×*장張张枚]|cop(?:y|ies)(?: of)?)`;
/** In the order in which they are believed when none of them gives a known name. */
const FORMS = [
  String.raw`^[x×(\[]?${COUNT} ?${UNIT}(?![a-z])(?<name>.+)$`,
  String.raw`^[x×(\[]?${COUNT}(?![\d.])(?<name>.+)$`,
  String.raw`^(?<name>.+?)(?<![a-z])[x×*] ?${COUNT}[)\]]?$`,
  String.raw`^(?<name>.+?)(?<![\d.])${COUNT} ?${UNIT}?[)\]]?$`,
  String.raw`^(?<name>.+?)x${COUNT}$`,
  String.raw`^${COUNT}x(?<name>.+)$`,
].map((form) => new RegExp(form, 'i'));

const HEADING_WORDS =
  /^(\d|x|main|deck|list|total|cards?|count|qty|quantity|name|and|normal|plain|effect|quick|counter|monsters?|spells?|traps?|메인|덱|목록|합계|카드|수량|이름|몬스터|마법|함정|장|主|牌組|牌表|合計|卡牌?|數量|名稱|怪獸|怪物|魔法|陷阱|張)*$/;
const HEADING_MARKS = /:$|^\[.*\]$|^【.*】$|^(==|--|\*\*|__)/;
const LONGEST_LINE = 120;

interface Reading {
  key: string;
  count: number | null;
}

function readings(line: string): Reading[] {
  const counted = FORMS.flatMap((form) => {
    const groups = form.exec(line)?.groups;
    return groups ? [{ key: searchKey(groups.name), count: Number(groups.count) }] : [];
  });
  return [...counted, { key: searchKey(line), count: null }];
}

function nearestTo(key: string): { id: string; close: boolean } {
  let best = { id: POOL[0].id, apart: Infinity };
  for (const [name, id] of BY_NAME) {
    // Part of a name, such as "wyrm", is nearer to that name than to any short one.
    const apart = key.length > 1 && name.includes(key) ? 1 - key.length / name.length : distance(key, name);
    if (apart < best.apart) best = { id, apart };
  }
  return { id: best.id, close: best.apart <= Math.max(1, key.length / 3) };
}

/** Drops comments, quotes, bullets and list numbers. */
function tidy(line: string): string {
  return line
    .normalize('NFKC')
    .replace(/[\p{Cf}"“”]/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/(^ ?[;!]|#|\/\/).*/, '')
    .replace(/^[ ,|]*([-*•·+] ?(?!\d)|[-*•·+] |\d+[.)] )?(?<![-*])/, '')
    .slice(0, LONGEST_LINE)
    .replace(/[ ,;|]+$/, '');
}

/** Reads a list as people type it. A line that cannot be read is reported, and the rest is kept. */
export function readDeckList(text: string): Checked<ReadList> {
  if (text.length > LONGEST_LIST_BYTES || new TextEncoder().encode(text).length > LONGEST_LIST_BYTES) {
    return refuse('problem_deck_list_too_long', { limit: LONGEST_LIST_BYTES / 1000 });
  }
  const counts = new Map<string, number>();
  const faults: ListFault[] = [];
  const titles: ListFault[] = [];
  for (const [index, typed] of text.split(/\r\n|[\n\r\u2028]/).entries()) {
    const line = tidy(typed);
    const possible = readings(line);
    const { key, count } = possible.find((reading) => BY_NAME.has(reading.key)) ?? possible[0];
    const id = BY_NAME.get(key);
    const fault = { line: index + 1, text: excerpt(line), count: count ?? 1 };
    if (id && (fault.count > MOST_ON_A_LINE || /^-\d/.test(line))) faults.push({ ...fault, nearest: null });
    else if (id) {
      if (fault.count > 0) counts.set(id, (counts.get(id) ?? 0) + fault.count);
    } else if (!HEADING_MARKS.test(line) && !HEADING_WORDS.test(searchKey(line))) {
      const nearest = nearestTo(key);
      const counted = /^[x×]?\d{1,2}(?!\d)|[ \d][x×]\s?\d+$/i.test(line);
      const mayBeTitle = counts.size === 0 && faults.length === 0 && !counted && !nearest.close;
      (mayBeTitle ? titles : faults).push({ ...fault, nearest: nearest.id });
    }
  }
  // Words above a list are its title. With no list below, they are only unknown names.
  if (counts.size > 0) return accept({ counts, title: titles[0]?.text ?? null, faults });
  const all = [...titles, ...faults];
  return all.length > 0 ? accept({ counts, title: null, faults: all }) : refuse('problem_deck_list_empty');
}

const levelOf = (card: Card): number => (card.type === 'monster' ? card.level : 0);
const atkOf = (card: Card): number => (card.type === 'monster' ? card.atk : 0);

/** Monsters from the highest level down, then spells, then traps. */
export function byRank(one: Card, other: Card): number {
  return (
    CARD_TYPES.indexOf(one.type) - CARD_TYPES.indexOf(other.type) ||
    levelOf(other) - levelOf(one) ||
    atkOf(other) - atkOf(one) ||
    (one.id < other.id ? -1 : 1)
  );
}

/** The normal form: one `COUNT NAME` line for each card. */
export function writeDeckList(counts: ReadonlyMap<string, number>, language: Language): string {
  const cards = [...counts.keys()].flatMap((id) => poolCard(id) ?? []).sort(byRank);
  return cards.map((card) => `${counts.get(card.id)} ${card.name[language]}`).join('\n');
}
