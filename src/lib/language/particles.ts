import { josa } from 'es-hangul';

export type Particle = '이/가' | '을/를' | '은/는' | '와/과' | '으로/로';

/** Stand-ins for the three ways in which a word can end. */
const [OPEN, RIEUL, CLOSED] = ['가', '갈', '강'];
/** 0 to 9, read aloud. A number that ends in 0 ends in 십, 백, 천 or 만, all as closed as 영. */
const DIGITS = '영일이삼사오육칠팔구';
/** Quotes, full stops and emoji are not read aloud. Suits are. */
const SILENT_END = /[^\p{L}\p{N}♠♦♥♣]+$/u;

/** How Koreans usually spell the end of a Latin name: Bill is 빌, Jack 잭 and Jane 제인, but Mark is 마크. */
const LATIN_ENDINGS: [ending: RegExp, sound: string][] = [
  // Capitals and lone letters are spelt out.
  [/(^|[^a-zA-Z])([A-Z]*[LR]|[lr])$/, RIEUL],
  [/(^|[^a-zA-Z])([A-Z]*[MN]|[mn])$/, CLOSED],
  [/(^|[^a-zA-Z])[A-Z]{1,3}$/, OPEN],
  [/le?$/i, RIEUL],
  [/([mn]|ng|[aeiouyn][mn]e|ck|(^|[^aeiou])[aeiou]([bckp]|tt?)|(oo|eo|eu)[kp])$/i, CLOSED],
];

/** A syllable that ends as the word does when it is read aloud. */
function lastSoundOf(word: string): string {
  if (word.endsWith('ㄹ')) return RIEUL;
  if (/[ㄱ-ㅎんン]$/.test(word)) return CLOSED;
  const spoken = word.normalize('NFKC').replace(SILENT_END, '');
  if (/[가-힣]$/.test(spoken)) return spoken.slice(-1);
  if (/\d$/.test(spoken)) return DIGITS[Number(spoken.slice(-1))];
  const letters = spoken.normalize('NFD').replace(/\p{M}/gu, '');
  return LATIN_ENDINGS.find(([ending]) => ending.test(letters))?.[1] ?? OPEN;
}

/** A word and the form of the particle that fits it. `between` is a closing quote, or nothing. */
export function withParticle(value: unknown, between: string, particle: Particle): string {
  const word = String(value);
  // "I" has a form of its own as a subject.
  if (word === '나' && between === '' && particle === '이/가') return '내가';
  return word + between + josa.pick(lastSoundOf(word), particle);
}
