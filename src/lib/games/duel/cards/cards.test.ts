import icons from '@iconify-json/game-icons/icons.json';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { Scene } from '../../../../../tests/suites/duel-scene';
import { BURN_TRIALS } from '../../../../../tests/trials/burn';
import { CONTROL_TRIALS } from '../../../../../tests/trials/control';
import { EQUIPMENT_TRIALS } from '../../../../../tests/trials/equipment';
import { FUSION_TRIALS } from '../../../../../tests/trials/fusion';
import { GRAVEYARD_TRIALS } from '../../../../../tests/trials/graveyard';
import { SIMPLE_TRIALS } from '../../../../../tests/trials/simple';
import { SWARM_TRIALS } from '../../../../../tests/trials/swarm';
import { locales, overwriteGetLocale } from '$lib/paraglide/runtime';
import { cardText } from '$lib/ui/games/duel/card/card-text';
import { isFusion, isPlain, type MonsterCard } from '../card';
import { cardSchema } from '../effects/card-schema';
import { searchKey } from '../decks/list/names';
import { PRESETS } from '../options';
import { FUSIONS, POOL, allowedCards, poolCard } from '../pool';
import { STARTERS } from '../decks/starters';
import { THEMES, THEME_IDS, themeOf } from './themes';

const TRIALS = {
  ...SIMPLE_TRIALS,
  ...BURN_TRIALS,
  ...CONTROL_TRIALS,
  ...EQUIPMENT_TRIALS,
  ...FUSION_TRIALS,
  ...GRAVEYARD_TRIALS,
  ...SWARM_TRIALS,
};

describe('a card does what it says', () => {
  it.each(POOL.filter((card) => !isPlain(card)))('$id', (card) => {
    const { says, own, foe, moves, then, never } = TRIALS[card.id];
    overwriteGetLocale(() => 'en');
    expect(cardText(card)).toBe(says);
    const scene = new Scene(own, foe).play(...moves);
    expect({ own: scene.own, foe: scene.foe, legal: scene.legal }).toMatchObject(then);
    if (!never) return;
    const { legal } = new Scene(never.own, never.foe).make(...(never.moves ?? []));
    expect(legal.filter((move) => move === `play ${card.id}` || move.startsWith('choose'))).toEqual([]);
  });

  it.each(POOL.filter(isPlain) as MonsterCard[])(
    '$id attacks with its ATK and defends with its DEF',
    ({ id, atk, def }) => {
      expect(new Scene({ monsters: id }, {}, PRESETS.basic).play(`attack ${id}`).foe.life).toBe(8000 - atk);
      const defending = new Scene({ monsters: '1/0/0' }, { monsters: `${id}:defence` }, PRESETS.basic);
      expect(defending.play(`attack 1/0/0 ${id}`).own.life).toBe(8000 - def);
    },
  );
});

describe('the card pool', () => {
  it('holds at least 160 cards that pass the schema unchanged, with 50 effect monsters and 12 fusions', () => {
    expect(POOL.length).toBeGreaterThanOrEqual(160);
    const drawn = POOL.filter((card) => card.type === 'monster' && !isFusion(card));
    expect(drawn.filter((card) => !isPlain(card)).length).toBeGreaterThanOrEqual(50);
    expect(FUSIONS.length).toBeGreaterThanOrEqual(12);
    expect(v.parse(v.array(cardSchema), POOL)).toEqual(POOL);
  });

  it('gives basic its forty plain monsters and nothing else', () => {
    expect(allowedCards(PRESETS.basic).map(isPlain)).toEqual(Array(40).fill(true));
  });

  it.each(THEME_IDS)('gives %s a boss, and starters that hold it and mostly its own cards', (theme) => {
    const starters = STARTERS.filter((starter) => starter.theme === theme);
    expect(starters.map(({ preset }) => preset)).toEqual(['classic', 'speed']);
    for (const { cards } of starters) {
      expect(cards).toContain(THEMES[theme].boss);
      expect(cards.filter((id) => themeOf(poolCard(id)!) === theme).length).toBeGreaterThan(cards.length / 2);
    }
  });

  it('names only its own cards in an effect or as a material', () => {
    const named = [...JSON.stringify(POOL).matchAll(/"card":"([^"]+)"/g)].map(([, id]) => id);
    expect(named.length).toBeGreaterThan(0);
    expect(named.filter((id) => !poolCard(id))).toEqual([]);
  });

  it('holds plain monsters of 3000/2500, 2500/2100 and 2000/1700', () => {
    const stats = (POOL.filter(isPlain) as MonsterCard[]).map(({ atk, def }) => `${atk}/${def}`);
    expect(stats).toEqual(expect.arrayContaining(['3000/2500', '2500/2100', '2000/1700']));
  });

  it('gives each card an id, three names and a picture of its own', () => {
    const names = POOL.flatMap((card) => Object.values(card.name).map(searchKey));
    expect(new Set(names).size).toBe(3 * POOL.length);
    expect(new Set(POOL.map((card) => card.picture)).size).toBe(POOL.length);
    expect(POOL.filter((card) => searchKey(card.id) !== searchKey(card.name.en))).toEqual([]);
    expect(POOL.map((card) => card.picture).filter((picture) => !(picture in icons.icons))).toEqual([]);
  });

  it.each(locales)('states the same numbers in %s, with nothing left unfilled', (locale) => {
    const numbers = (text: string) => (text.match(/\d{3,}/g) ?? []).sort();
    for (const card of POOL) {
      overwriteGetLocale(() => 'en');
      const english = cardText(card);
      overwriteGetLocale(() => locale);
      expect(numbers(cardText(card))).toEqual(numbers(english));
      expect(cardText(card)).not.toMatch(locale === 'en' ? /[{}(]|undefined/ : /[{}(a-z]/);
    }
  });
});
