import fc from 'fast-check';
import { controlsOf, type Control, type RuleBook } from '$lib/ui/house/book';

function anyValue({ answers, range }: Control, usual: unknown): fc.Arbitrary<unknown> {
  if (answers && Array.isArray(usual)) return fc.subarray(answers.map(({ value }) => value));
  if (answers) return fc.constantFrom(...answers.map(({ value }) => value));
  if (!range) return fc.boolean();
  const [min, max] = range;
  return fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, 10_000) }), fc.constant(min));
}

/** Whatever the editor's controls can be set to, contradictions included. */
export function anyDraft(book: RuleBook) {
  const [usual] = Object.values(book.presets);
  const values = Object.entries(controlsOf(book)).map(([name, control]) => [name, anyValue(control, usual[name])]);
  return fc.noBias(fc.record(Object.fromEntries(values), { noNullPrototype: true })) as fc.Arbitrary<AnyOptions>;
}

/** Whatever the editor can save. */
export function anyHouseRules<Options = AnyOptions>(book: RuleBook) {
  return anyDraft(book).filter((options) => book.conflicts(options).length === 0) as fc.Arbitrary<Options>;
}
