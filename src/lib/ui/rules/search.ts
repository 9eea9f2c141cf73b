import type { RulesText } from './rules-text';

/** Case, width, spaces and punctuation make no difference. A suit's symbol does. */
export function keyOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}♠♦♥♣]/gu, '');
}

/** What a book says that holds every word of the query. A term's Korean word also finds the rules that use the term. */
export function searchBook({ chapters, terms }: RulesText, query: string): RulesText {
  const words = query.split(/\s+/).map(keyOf).filter(Boolean);
  const readings = words.map((word) => [
    word,
    ...terms.flatMap(({ name, korean }) => (korean === word ? keyOf(name) : [])),
  ]);
  const holds = (wanted: string[][], ...texts: string[]): boolean =>
    wanted.every((ways) => ways.some((way) => texts.some((text) => keyOf(text).includes(way))));
  const isNamed = ({ name, korean = '' }: RulesText['terms'][number]): boolean => holds(readings, name, korean);
  return {
    chapters: chapters
      .map(({ title, rules }) => ({ title, rules: rules.filter((rule) => holds(readings, title, rule)) }))
      .filter(({ rules }) => rules.length > 0),
    terms: terms
      .filter(({ name, korean = '', meaning }) => holds(readings, name, korean, meaning))
      .sort((one, other) => Number(isNamed(other)) - Number(isNamed(one))),
  };
}
