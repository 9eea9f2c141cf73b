import { profile } from '../app/profile.svelte';
import type { Lesson } from './lesson';

/** Ids of lessons that this release does not know are kept. */
function finished(): unknown[] {
  const stored = profile.settings.choices.lessons;
  return Array.isArray(stored) ? stored : [];
}

export function isFinished(lesson: Lesson): boolean {
  return finished().includes(lesson.id);
}

export function noteFinished(lesson: Lesson): void {
  if (!isFinished(lesson)) profile.choose('lessons', [...finished(), lesson.id]);
}
