import { keyOf } from '../rules/search';
import type { Control, Group } from './book';

function textsOf(group: Group, { label, note, term, answers = [] }: Control): string[] {
  return [group.title(), label(), note?.() ?? '', term ?? '', ...answers.map((answer) => answer.label())];
}

/** The options of a group whose words hold every word of the query. */
export function optionsMatching(group: Group, query: string): string[] {
  const words = query.split(/\s+/).map(keyOf);
  return Object.entries(group.controls).flatMap(([option, control]) => {
    const texts = control ? textsOf(group, control).map(keyOf) : [];
    return words.every((word) => texts.some((text) => text.includes(word))) ? option : [];
  });
}
