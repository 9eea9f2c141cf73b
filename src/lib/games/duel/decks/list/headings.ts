import { searchKey } from './names';

/** Matches a key that is made of these words and numbers alone. */
const madeOf = (...words: string[]): RegExp => new RegExp(`^(?:\\d|${words.join('|')})*$`);

const TYPES = {
  monster: 'monsters?|creatures?|몬스터|怪[獸兽物]',
  spell: 'spells?|magic|마법|魔法',
  trap: 'traps?|함정|陷阱',
};
const DECK = 'deck|list|cards?|x|덱|리스트|목록|카드|장|매|[牌卡][組组表]|卡牌?|[張张枚]';
const TOTAL = 'total|sum|count|합계|총|合[計计]|總計|共';
const MAIN = 'main(?:board)?|메인|主要?';
const ASIDE =
  'side(?:board)?|sb|extra|fusions?|maybe(?:board)?|considering|cuts?|out|사이드|엑스트라|융합|예비|후보|[備备][牌用]|副|[額额]外|融合|候補';
const QUALITIES =
  'and|qty|quantity|name|normal|plain|effect|ability|quick|counter|flame|tide|wild|dusk|level|lv|수량|이름|일반|효과|속공|레벨|數量|名稱|通常|效果|速攻';

const HEADING = madeOf(...Object.values(TYPES), DECK, TOTAL, MAIN, QUALITIES);
const MAIN_HEADING = new RegExp(`^(?:${MAIN})(?:\\d|${DECK})*$|^deck\\d*$`);
const ASIDE_HEADING = new RegExp(
  `^\\d*(?:${ASIDE})(?:\\d|${[DECK, TOTAL, ASIDE, ...Object.values(TYPES)].join('|')}|none|empty|없음|無)*$`,
);
const PLAINLY_ASIDE = /^(?:side(?:deck|board)|extradeck|사이드덱|엑스트라덱|備牌|額外牌組)/;

export type CardGroup = keyof typeof TYPES;

/** `aside` is any section outside the main deck, such as a side or an extra deck. `other` is a total or a column's name. */
export type Heading = 'main' | 'aside' | CardGroup | 'other';

/** What these words head, or null if they are not known as a heading. */
export function headingOf(text: string): Heading | null {
  const key = searchKey(text);
  if (ASIDE_HEADING.test(key) || PLAINLY_ASIDE.test(key)) return 'aside';
  if (MAIN_HEADING.test(key)) return 'main';
  if (!HEADING.test(key)) return null;
  return (Object.keys(TYPES) as CardGroup[]).find((type) => new RegExp(TYPES[type]).test(key)) ?? 'other';
}

/** Whether a few words, such as "On the side", speak of cards that are no part of the deck. */
export function mentionsAside(text: string): boolean {
  return text.split(' ').length <= 6 && /\bside(?:board)?\b|\bextra deck|사이드|엑스트라|備牌|額外牌組/i.test(text);
}

/** Follows a list's headings, to know whether the cards under them belong to the deck. */
export class Sections {
  isAside = false;
  #groupsOfDeck = new Set<CardGroup>();
  #asideHasGroups = false;

  enter(heading: Heading, text: string): void {
    if (heading === 'main') this.isAside = false;
    else if (heading === 'aside') {
      this.isAside ||= !/(?<!\d)0(?!\d)|none|empty|없음|無/i.test(text);
    } else if (heading !== 'other') this.#enterGroup(heading);
  }

  /** A group that the deck has yet to list goes on with the deck. One that it has listed divides the side deck. */
  #enterGroup(group: CardGroup): void {
    if (this.isAside && (this.#groupsOfDeck.size === 0 || this.#groupsOfDeck.has(group))) this.#asideHasGroups = true;
    if (!this.#asideHasGroups) this.isAside = false;
    if (!this.isAside) this.#groupsOfDeck.add(group);
  }
}
