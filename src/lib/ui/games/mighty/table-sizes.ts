import type { Options } from '$lib/games/mighty/options';
import { atSeats } from '$lib/games/mighty/presets';

/** The head count, and for six and seven what becomes of those too many. Stored, so they must not change. */
export const SIZE_IDS = ['2', '3', '4', '5', '6', '6out', '7', '7out'] as const;
export type SizeId = (typeof SIZE_IDS)[number];

export function sizeIdOf({ seats, extraSeats }: Options): SizeId {
  return `${seats}${seats > 5 && extraSeats === 'sitOut' ? 'out' : ''}` as SizeId;
}

export function resized(options: Options, size: string): Options {
  const seats = parseInt(size);
  return { ...atSeats(options, seats), ...(seats > 5 && { extraSeats: size.endsWith('out') ? 'sitOut' : 'kill' }) };
}
