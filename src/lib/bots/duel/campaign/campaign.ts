import { CAPITAL } from './capital';
import type { Opponent } from './opponent';
import { ROAD } from './road';
import { THRONES } from './thrones';
import { VALLEY } from './valley';

const FOES = { valley: VALLEY, road: ROAD, capital: CAPITAL, thrones: THRONES };

export type ChapterId = keyof typeof FOES;
export type OpponentId = (typeof FOES)[ChapterId][number]['id'];

export interface Stage extends Opponent {
  id: OpponentId;
  chapter: ChapterId;
  /** Its place in the campaign, from 1. */
  number: number;
  endsChapter: boolean;
}

export const CHAPTERS = Object.keys(FOES) as ChapterId[];

/** From the weakest to the strongest. Progress is stored as a count of these, so new ones can only go last. */
export const CAMPAIGN: readonly Stage[] = CHAPTERS.flatMap((chapter) =>
  FOES[chapter].map((opponent) => ({ ...opponent, chapter, endsChapter: opponent === FOES[chapter].at(-1) })),
).map((stage, index) => ({ ...stage, number: index + 1 }));
