import { isFusion, isPlain, type Card, type FusionCard, type MonsterCard } from './card';
import { DUSK_MONSTERS } from './cards/plain/dusk';
import { FLAME_MONSTERS } from './cards/plain/flame';
import { TIDE_MONSTERS } from './cards/plain/tide';
import { WILD_MONSTERS } from './cards/plain/wild';
import { SPELL_CARDS } from './cards/spells';
import { THEMES } from './cards/themes';
import { TRAP_CARDS } from './cards/traps';
import { HIGHEST_LEVEL } from './effects/selector';
import { extraDeckLimit, type DuelOptions } from './options';

export const POOL: readonly Card[] = [
  ...FLAME_MONSTERS,
  ...TIDE_MONSTERS,
  ...WILD_MONSTERS,
  ...DUSK_MONSTERS,
  ...Object.values(THEMES).flatMap(({ cards }) => cards),
  ...SPELL_CARDS,
  ...TRAP_CARDS,
];

export const FUSIONS: readonly FusionCard[] = POOL.filter(isFusion);

const BY_ID = new Map(POOL.map((card) => [card.id, card]));

export function poolCard(id: string): Card | undefined {
  return BY_ID.get(id);
}

export function isAllowed(options: DuelOptions, card: Card): boolean {
  if (isFusion(card)) return extraDeckLimit(options) > 0;
  return card.type === 'monster' ? options.abilities || isPlain(card) : options.spellZones > 0;
}

export function allowedCards(options: DuelOptions): Card[] {
  return POOL.filter((card) => isAllowed(options, card));
}

/** The allowed cards that can be drawn: all but the fusion monsters. */
export function mainDeckCards(options: DuelOptions): Card[] {
  return allowedCards(options).filter((card) => !isFusion(card));
}

/** A monster that is nothing but its numbers, which also serve as its id and name. */
export function bareMonster(level: number, atk: number, def: number): MonsterCard {
  const id = `${level}/${atk}/${def}`;
  const name = { en: id, ko: id, 'zh-Hant': id };
  return { id, name, picture: 'monster-grasp', type: 'monster', kind: null, level, atk, def, effects: [] };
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
