import { m } from '$lib/paraglide/messages';
import { DUEL_LESSONS } from '../games/duel/learn/lessons';
import type { Lesson, Words } from './lesson';
import { MIGHTY_LESSONS } from '../games/mighty/learn/lessons';

/** One game's lessons, which end in a real game beside the coach. */
export interface Course {
  game: string;
  lessons: Lesson[];
  firstGame: Words;
}

export const COURSES: Course[] = [
  { game: 'mighty', lessons: MIGHTY_LESSONS, firstGame: m.learn_first_hand },
  { game: 'duel', lessons: DUEL_LESSONS, firstGame: m.learn_first_duel },
];

export const LESSONS_ADDRESS = '#/learn';

export function addressOf(lesson: Lesson): string {
  return `${LESSONS_ADDRESS}/${lesson.id}`;
}

export function findLesson(id: string): { course: Course; lesson: Lesson } | undefined {
  return COURSES.flatMap((course) => course.lessons.map((lesson) => ({ course, lesson }))).find(
    ({ lesson }) => lesson.id === id.toLowerCase(),
  );
}
