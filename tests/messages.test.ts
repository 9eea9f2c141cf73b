import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';

const FOLDERS = readdirSync('messages', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('en.json'))
  .map((path) => `messages/${path.replace('en.json', '')}`);
const read = (folder: string, locale: string): Record<string, unknown> =>
  JSON.parse(readFileSync(`${folder}${locale}.json`, 'utf8'));
const KEYS = FOLDERS.flatMap((folder) => Object.keys(read(folder, 'en')));

it.each(FOLDERS)('%s has every message in every language', (folder) => {
  const keys = (locale: string) => Object.keys(read(folder, locale)).sort();
  expect(keys('ko')).toEqual(keys('en'));
  expect(keys('zh-Hant')).toEqual(keys('en'));
});

it('defines no message twice', () => {
  expect(KEYS.filter((key, index) => KEYS.indexOf(key) !== index)).toEqual([]);
});
