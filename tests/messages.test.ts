import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { m } from '$lib/paraglide/messages';

type Message = string | { match: Record<string, string> }[];

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => `${folder}/${path}`);
const FOLDERS = filesIn('messages')
  .filter((path) => path.endsWith('en.json'))
  .map((path) => path.replace('en.json', ''));
const read = (folder: string, locale: string): Record<string, Message> =>
  JSON.parse(readFileSync(`${folder}${locale}.json`, 'utf8'));
const KEYS = FOLDERS.flatMap((folder) => Object.keys(read(folder, 'en')));

/** Each message of a language, with its plural forms one a line. */
const textsOf = (locale: string) =>
  new Map(
    FOLDERS.flatMap((folder) => Object.entries(read(folder, locale))).map(([key, message]) => [
      key,
      typeof message === 'string' ? message : message.flatMap(({ match }) => Object.values(match)).join('\n'),
    ]),
  );
const [ENGLISH, KOREAN, CHINESE] = ['en', 'ko', 'zh-Hant'].map(textsOf);
const placeholdersOf = (text = '') => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();
const matching = (texts: Map<string, string>, pattern: RegExp) => [...texts].filter(([, text]) => pattern.test(text));

it.each(FOLDERS)('%s has every message in every language', (folder) => {
  const keys = (locale: string) => Object.keys(read(folder, locale)).sort();
  expect(keys('ko')).toEqual(keys('en'));
  expect(keys('zh-Hant')).toEqual(keys('en'));
});

it('defines no message twice', () => {
  expect(KEYS.filter((key, index) => KEYS.indexOf(key) !== index)).toEqual([]);
});

it('gives a message the same placeholders in every language', () => {
  const differs = (key: string) =>
    new Set([ENGLISH, KOREAN, CHINESE].map((texts) => placeholdersOf(texts.get(key)).join())).size > 1;
  expect(KEYS.filter(differs)).toEqual([]);
});

it('uses every message', () => {
  const code = [...filesIn('src'), ...filesIn('scripts')]
    .filter((path) => /\.(ts|js|svelte)$/.test(path) && !/paraglide|\.test\./.test(path))
    .map((path) => readFileSync(path, 'utf8'));
  const named = new Set(code.join('\n').match(/(?<=\bm\.)\w+|(?<=')(problem|preview)_\w+/g));
  expect(KEYS.filter((key) => !named.has(key))).toEqual([]);
});

it('leaves no English sentence untranslated', () => {
  const isProse = (key: string) => /[a-z]{2,} [a-z]{2,}/.test(ENGLISH.get(key)!.replace(/\{\w+\}/g, '_'));
  const isTranslated = (key: string) => /[가-힣]/.test(KOREAN.get(key)!) && /\p{sc=Han}/u.test(CHINESE.get(key)!);
  expect(KEYS.filter((key) => isProse(key) && !isTranslated(key))).toEqual([]);
});

it('never fixes the form of a Korean particle after a placeholder', () => {
  const fixed = /\}[”’"]?(이|가|을|를|은|는|과|와|으로|로|이나|나|이라|라|이랑|랑|이에요|예요)(?![(가-힣])/;
  expect(matching(KOREAN, fixed)).toEqual([]);
});

it('chooses the form of every Korean particle', () => {
  const say = (key: string, word: string) => {
    const inputs = Object.fromEntries(placeholdersOf(KOREAN.get(key)).map((name) => [name, word]));
    return (m[key as keyof typeof m] as (inputs: object, options: object) => string)(inputs, { locale: 'ko' });
  };
  const said = new Map(KEYS.map((key) => [key, `${say(key, '곰')} ${say(key, '여우')}`]));
  expect(matching(said, /\((이|가|을|를|은|는|과|와|으|로)\)|[이을은과와]\/[가를는와과]/)).toEqual([]);
  expect(said.get('log_summon')).toBe('곰이 곰을 소환했다. 여우가 여우를 소환했다.');
  expect(say('network_bad_broker', '을(를) 7')).toContain('“을(를) 7”은 ');
});

it('speaks Korean in one register, and in the words of a card table', () => {
  expect(matching(KOREAN, /니다(?![가-힣])|십시오/)).toEqual([]);
  expect(
    matching(KOREAN, /트릭|조커총|네트워크 마이티|버린 패|[0-9]단위|경기 |자세|생명력|능력 몬스터|빠른 마법|내 수\b/),
  ).toEqual([]);
});

it('speaks of a duel in the Chinese of its players', () => {
  expect(matching(CHINESE, /姿態|[正背]面朝上|一般怪獸|能力怪獸|快速魔法|反制|移出決鬥|轉向|天梯|合規|好手/)).toEqual(
    [],
  );
});

it('keeps to one word for each thing', () => {
  const korean = [...KOREAN.values()].join();
  for (const word of ['주공', '프렌드', '기루다', '공약', '딜미스', '초구', '런', '백런'])
    expect(korean).toContain(word);
  expect(matching(KOREAN, /트럼프|으뜸패|입찰|비딩|선언자|브로커/)).toEqual([]);
  expect(matching(CHINESE, /機器人|主持人|對局|首引|服務器|網絡|\p{sc=Han}[,;!?]/u)).toEqual([]);
});
