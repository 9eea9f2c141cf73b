/** The first item with the highest score. The list must not be empty. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The sum of each trait times its weight. */
export function weigh<Name extends string>(traits: Record<Name, number>, weights: Record<Name, number>): number {
  let sum = 0;
  for (const name in traits) sum += traits[name] * weights[name];
  return sum;
}
