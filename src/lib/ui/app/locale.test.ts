import { expect, it } from 'vitest';
import { localeInAddress, matchLocale } from './locale';

it.each([
  [['ko-KR', 'en'], 'ko'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK', 'en-HK'], 'zh-Hant'],
  [['zh-Hant-MO'], 'zh-Hant'],
  [['zh'], 'zh-Hant'],
  [['en-GB', 'ko'], 'en'],
  [['ja', 'KO_kr'], 'ko'],
  [['kok-IN', 'fr'], null],
])('takes a browser that asks for %j as %s', (tags, locale) => {
  expect(matchLocale(tags)).toBe(locale);
});

it('finds the language before the fragment or in it', () => {
  expect(['/?x=1&lang=ko#/', '/#/history?lang=zh-hant', '/?slang=ko'].map(localeInAddress)).toEqual([
    'ko',
    'zh-Hant',
    null,
  ]);
});
