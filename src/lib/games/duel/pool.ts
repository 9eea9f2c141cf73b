import { HIGHEST_LEVEL, isPlain, type Card, type MonsterCard } from './card';
import { DUSK_MONSTERS } from './cards/dusk';
import { FLAME_MONSTERS } from './cards/flame';
import { SPELL_CARDS } from './cards/spells';
import { TIDE_MONSTERS } from './cards/tide';
import { TRAP_CARDS } from './cards/traps';
import { WILD_MONSTERS } from './cards/wild';
import type { DuelOptions } from './options';

export const POOL: readonly Card[] = [
  ...FLAME_MONSTERS,
  ...TIDE_MONSTERS,
  ...WILD_MONSTERS,
  ...DUSK_MONSTERS,
  ...SPELL_CARDS,
  ...TRAP_CARDS,
];

const BY_ID = new Map(POOL.map((card) => [card.id, card]));

export function poolCard(id: string): Card | undefined {
  return BY_ID.get(id);
}

export function isAllowed(options: DuelOptions, card: Card): boolean {
  return card.type === 'monster' ? options.abilities || isPlain(card) : options.spellZones > 0;
}

export function allowedCards(options: DuelOptions): Card[] {
  return POOL.filter((card) => isAllowed(options, card));
}

/** A monster that is nothing but its numbers, which also serve as its id and name. */
export function bareMonster(level: number, atk: number, def: number): MonsterCard {
  const id = `${level}/${atk}/${def}`;
  const name = { en: id, ko: id, 'zh-Hant': id };
  return { id, name, picture: 'monster-grasp', type: 'monster', kind: null, level, atk, def };
}

/** Reads `LEVEL/ATK/DEF`. */
export function parseBareMonster(text: string): MonsterCard | undefined {
  const [level, atk, def] = /^(\d{1,2})\/(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [0];
  return level >= 1 && level <= HIGHEST_LEVEL ? bareMonster(level, atk, def) : undefined;
}

/** The card that an id means in a view. An id that nothing defines, as a faulty host might send, gives a blank. */
export function cardIn({ foreign }: { foreign: readonly Card[] }, id: string): Card {
  return foreign.find((card) => card.id === id) ?? poolCard(id) ?? parseBareMonster(id) ?? bareMonster(1, 0, 0);
}
