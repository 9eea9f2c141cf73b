import { profile } from '../app/profile.svelte';
import type { Lesson } from './lesson';

/** Ids of lessons that this release does not know are kept. */
function finished(stored: unknown): unknown[] {
  return Array.isArray(stored) ? stored : [];
}

export function isFinished(lesson: Lesson): boolean {
  return finished(profile.settings.choices.lessons).includes(lesson.id);
}

export function noteFinished(lesson: Lesson): void {
  if (!isFinished(lesson)) profile.revise('lessons', (stored) => [...new Set([...finished(stored), lesson.id])]);
}
