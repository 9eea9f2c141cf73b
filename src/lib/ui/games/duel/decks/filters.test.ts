import { expect, it } from 'vitest';
import { abilitiesOf } from '$lib/games/duel/decks/abilities';
import { PRESETS } from '$lib/games/duel/options';
import { FUSIONS, POOL } from '$lib/games/duel/pool';
import { getLocale, overwriteGetLocale } from '$lib/paraglide/runtime';
import { UNFILTERED, filterCards, type Filters } from './filters';

const found = (filters: Partial<Filters>, options = PRESETS.classic) =>
  filterCards(options, new Set(), { ...UNFILTERED, tab: null, ...filters }).map(({ id }) => id);

it("searches a card's text in the player's language, and its name in any", () => {
  const usual = getLocale;
  expect(found({ query: 'DRAW' })).toContain('night-study');
  expect(found({ query: '칼지느러미' })).toEqual(['razorfin']);
  expect(found({ query: '무효' })).toEqual([]);
  overwriteGetLocale(() => 'ko');
  const inKorean = found({ query: '무효' });
  overwriteGetLocale(usual);
  expect(inKorean).toEqual(found({ ability: 'counter' }));
});

it('narrows by theme, effect and tab together', () => {
  expect(found({ theme: 'fusion', ability: 'fuse', tab: 'monster' })).toEqual(['solstice-priest']);
  expect(found({ theme: 'none', ability: 'removeSpell' })).toEqual(['clean-sweep', 'sudden-gust']);
  expect(found({ ability: 'removeMonster' })).not.toContain('archive-owl');
  expect(found({ tab: 'extra' })).toHaveLength(FUSIONS.length);
  expect(found({ tab: 'extra' }, PRESETS.basic)).toEqual([]);
});

it('finds every card under some effect', () => {
  expect(POOL.filter((card) => abilitiesOf(card).size === 0)).toEqual([]);
});
