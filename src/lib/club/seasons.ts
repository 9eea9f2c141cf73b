import type { Page } from './page';

/** From one day to another, both included. Null for no end. */
export interface Span {
  from: string;
  to: string | null;
}

export interface Season extends Span {
  /** Empty for all time. */
  id: string;
  name: string;
  /** The hands needed to rank. */
  least: number;
}

export const ALL_TIME: Span = { from: '0000-01-01', to: null };

export const covers = ({ from, to }: Span, day: string): boolean => from <= day && (to === null || day <= to);

/** The latest first, and all time last. */
export function seasonsOf(front: Page): Season[] {
  const seasons = [...front.values('season')].map(([id, season]) => ({ id, ...season }));
  return [
    ...seasons.sort((a, b) => b.from.localeCompare(a.from) || a.id.localeCompare(b.id)),
    { id: '', name: '', least: front.value('least') ?? 0, ...ALL_TIME },
  ];
}
