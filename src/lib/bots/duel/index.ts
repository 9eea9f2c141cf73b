import type { Expert } from '../search/decision';

export { duelBots as bots } from './duel-bots';

export async function loadExpert(): Promise<Expert> {
  return (await import('./expert/duel-expert')).duelExpert;
}
