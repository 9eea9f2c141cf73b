import type { Expert } from '../search/decision';
import type { Reviewer } from '../search/stories';

export { mightyBots as bots } from './mighty-bots';

export async function loadExpert(): Promise<Expert> {
  return (await import('./expert/mighty-expert')).mightyExpert;
}

export async function loadReviewer(): Promise<Reviewer> {
  return (await import('./expert/reviewer')).mightyReviewer;
}
