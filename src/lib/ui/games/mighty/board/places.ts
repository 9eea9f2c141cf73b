import type { Seat } from '$lib/games/game';
import { isPoolShared } from '$lib/games/mighty/knowledge';
import { layoutOf } from '$lib/games/mighty/layout';
import { seatsAt } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';

/**
 * A place on the right half of the table, or at its head. Across is in half widths of the table. The seat's height
 * is 1 at the head and 0 at the middle. The card and the height of the call are in card widths, down from the middle.
 */
type Spot = [across: number, height: number, cardX: number, cardY: number, callAcross: number, callY: number];

/** For each number of seats, from the head down. Six and seven only ever bid, so they need no place for a card. */
const SPOTS: Record<number, Spot[]> = {
  2: [[0, 1, 0, -0.62, 0, -1.15]],
  3: [[0.66, 1, 0.64, -0.6, 0.42, -1.15]],
  4: [
    [0, 1, 0, -0.62, 0, -1.15],
    [1, 0, 1.14, 0.2, 0.66, 0.3],
  ],
  5: [
    [0.64, 1, 0.6, -1.14, 0.42, -1.15],
    [1, 0, 1.14, 0.46, 0.66, 0.4],
  ],
  6: [
    [0, 1, 0, 0, 0, -1.15],
    [0.92, 0.76, 0, 0, 0.62, -0.7],
    [1, -0.46, 0, 0, 0.66, 0.6],
  ],
  7: [
    [0.33, 1, 0, 0, 0.26, -1.3],
    [0.98, 0.58, 0, 0, 0.66, -0.3],
    [1, -0.46, 0, 0, 0.66, 0.7],
  ],
};
const FOOT: Spot = [0, 0, 0, 0.98, 0, 1.15];

/** The attributes that put an element at a seat's place. Arena.svelte turns them into lengths. */
export interface Place {
  'data-place': 'foot' | 'side' | 'head';
  style: string;
}

/** Every seat, clockwise from the viewer's. */
export function seatsFromViewer({ options, seat }: View): Seat[] {
  return seatsAt(options).map((step) => ((seat ?? 0) + step) % options.seats);
}

/** The seats around the table, from its foot. The dead leave it when the pool is shared. */
export function seatsAtTable(view: View): Seat[] {
  const keepsDead = layoutOf(view.options).kills > 0 && !isPoolShared(view);
  return seatsFromViewer(view).filter((seat) => keepsDead || !view.out.includes(seat));
}

export function placeOf(view: View, seat: Seat): Place {
  const seats = seatsAtTable(view);
  const index = seats.indexOf(seat);
  const fromHead = index - seats.length / 2;
  const spot = index <= 0 ? FOOT : SPOTS[seats.length][Math.floor(Math.abs(fromHead))];
  const side = index <= 0 ? 0 : Math.sign(fromHead);
  const [across, height, cardX, cardY, callAcross, callY] = spot;
  return {
    'data-place': spot === FOOT ? 'foot' : height === 1 ? 'head' : 'side',
    style: `--side:${side};--across:${across};--height:${height};--cx:${cardX};--cy:${cardY};--kx:${callAcross};--ky:${callY}`,
  };
}
