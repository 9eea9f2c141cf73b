import fc from 'fast-check';
import { expect, it } from 'vitest';
import { withParticle } from './particles';

const words = (text: string) => text.split(' ');

it.each([
  ['가', '로', words('여우 지수 2 14 ５ 29 Anna Alex Mark Peter Kate Bolt Chris José K DJ Q 10♠ 민수! 토끼🐰 小明 🙂')],
  [
    '이',
    '으로',
    words('곰 민준 0 3 16 3000 Tom Kevin Jane Anne Jack Eric Bob Matt Sung Minseok M KIM ㅋㅋ 지훈~ けん'),
  ],
  ['이', '로', words('하늘 1 27 8 Bill Daniel Nicole Michelle R URL “서울”')],
])('puts %s and %s after %j', (subject, way, all) => {
  for (const word of all) {
    expect([withParticle(word, '', '이/가'), withParticle(word, '', '으로/로')]).toEqual([word + subject, word + way]);
  }
});

it('knows the other particles, "I", and Hangul as a Mac spells it in file names', () => {
  expect(withParticle('곰', '', '와/과') + withParticle('여우', '', '와/과')).toBe('곰과여우와');
  expect(withParticle('곰', '”', '을/를') + withParticle(2, '', '은/는')).toBe('곰”을2는');
  expect(withParticle('나', '', '이/가') + withParticle('나', '', '은/는')).toBe('내가나는');
  expect(withParticle('곰'.normalize('NFD'), '', '이/가').at(-1)).toBe('이');
});

it('leaves any text as it is, and adds one particle', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) =>
      [`${text}을`, `${text}를`].includes(withParticle(text, '', '을/를')),
    ),
  );
});
