/** How many cards a mask of ranks holds. */
export const COUNT = new Uint8Array(1 << 13);
for (let ranks = 1; ranks < COUNT.length; ranks++) COUNT[ranks] = COUNT[ranks >> 1] + (ranks & 1);

/** −1 for an empty mask. */
export function highest(ranks: number): number {
  return 31 - Math.clz32(ranks);
}

export function lowest(ranks: number): number {
  return 31 - Math.clz32(ranks & -ranks);
}
