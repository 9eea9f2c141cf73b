import fc from 'fast-check';
import { it } from 'vitest';
import { anyEvening, spendEvening } from '../../../tests/suites/room-life';

it('leaves nobody out and nothing hanging, whatever people do in a room, on 400 evenings', async () => {
  await fc.assert(fc.asyncProperty(anyEvening, spendEvening), { numRuns: 400 });
}, 600_000);
