/** Gives a whole number from 0 up to, but not including, `bound`, each equally likely. */
export type Random = (bound: number) => number;

/** Fast and repeatable, for bots and tests. A real deal is shuffled from the table's sealed secret instead. */
export function seededRandom(seed: number): Random {
  let counter = Math.imul(seed ^ Math.floor(seed / 2 ** 32), 0x2c1b3c6d) | 0;
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * bound);
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)];
}
