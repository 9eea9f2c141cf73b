import { expect, it } from 'vitest';
import { contrastOf, tellPairs, typicalPair } from './stories';

/** The first choice gains 4 in the samples that `matters` picks. `facts` are by sample and choice. */
function pairsWhere(matters: (sample: number) => boolean, facts: (sample: number, choice: number) => string[]) {
  let sample = -1;
  const tell = ([choice]: readonly number[]) => ({
    score: choice === 0 && matters(sample) ? 4 : 0,
    facts: [facts(sample, choice)],
    start: sample,
    moves: [choice],
  });
  return tellPairs({ nextSample: () => sample++, tell }, [[0], [1]], 200);
}

const isEven = (sample: number) => sample % 2 === 0;

it('names the fact that differs where the gain is, and not one that differs more often elsewhere', () => {
  const matters = (sample: number) => sample % 5 === 0;
  const pairs = pairsWhere(matters, (sample, choice) =>
    choice === 0 ? [matters(sample) ? '+cause' : '+bystander'] : [],
  );
  const contrast = contrastOf(pairs);
  expect(contrast).toMatchObject({ gain: expect.closeTo(0.8), differences: [{ fact: '+cause', shares: [0.2, 0] }] });
  expect(typicalPair(pairs, contrast)[0].facts).toEqual([['+cause']]);
});

it.each([
  ['is true after both choices', () => ['+alike']],
  [
    'is unwelcome, and more often true after the better one',
    (sample, choice) => (choice === 0 && isEven(sample) ? ['-harm'] : []),
  ],
  ['differs too seldom', (sample, choice) => (choice === 0 && sample % 10 === 0 ? ['+rare'] : [])],
])('says only the figure if the only fact %s', (_, facts) => {
  expect(contrastOf(pairsWhere(isEven, facts))).toMatchObject({ gain: 2, differences: [] });
});

it('takes the error over batches, since samples in a row may be alike', () => {
  const errorOf = (matters: (sample: number) => boolean) => contrastOf(pairsWhere(matters, () => [])).error;
  expect([errorOf(isEven), errorOf((sample) => sample < 100)]).toEqual([0, expect.closeTo(0.46, 2)]);
});
