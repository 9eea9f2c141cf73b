import type { Expert } from '../search/decision';
import type { Reviewer } from '../search/stories';

export { duelBots as bots } from './duel-bots';

export async function loadExpert(): Promise<Expert> {
  return (await import('./expert/duel-expert')).duelExpert;
}

export async function loadReviewer(): Promise<Reviewer> {
  return (await import('./expert/reviewer')).duelReviewer;
}
