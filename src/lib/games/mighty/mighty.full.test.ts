import { describe } from 'vitest';
import { conforms } from '../../../../tests/suites/conformance';
import { moveHiddenCards } from '../../../../tests/suites/mighty-hidden';
import { TABLES, anyMightyOptionsWith } from '../../../../tests/suites/mighty-options';
import { mighty } from './mighty';

describe.each(TABLES)('the shared suite under many mixed options at %o', (table) => {
  conforms(mighty, { options: anyMightyOptionsWith(table), moveHiddenCards, games: 60 });
});
