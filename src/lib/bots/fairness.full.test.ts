import { test } from 'vitest';
import { FAIRNESS } from '../../../tests/suites/fairness';

test.each(['mighty', 'duel'] as const)('in 3,000 positions of %s, moving the hidden cards changes no move', (game) => {
  FAIRNESS[game](3000);
});
