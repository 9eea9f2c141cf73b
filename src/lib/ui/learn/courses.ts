import { GAMES, gameUi } from '../games/registry';
import type { Course, Lesson } from './lesson';
import type { Teaching } from './teaching';

export const LESSONS_ADDRESS = '#/learn';

export function addressOf(lesson: Lesson): string {
  return `${LESSONS_ADDRESS}/${lesson.id}`;
}

export function loadCourses(): Promise<Course[]> {
  return Promise.all(GAMES.flatMap(({ load }) => load.course?.() ?? []));
}

/** A game that has a course has its teaching too. */
export function loadTeaching(game: string): Promise<Teaching> {
  return gameUi(game).load.teaching?.() ?? Promise.reject(new Error(`${game} has no teaching.`));
}

export function findLesson(courses: Course[], id: string): { course: Course; lesson: Lesson } | undefined {
  return courses
    .flatMap((course) => [...course.lessons, ...(course.extras ?? [])].map((lesson) => ({ course, lesson })))
    .find(({ lesson }) => lesson.id === id.toLowerCase());
}
