import type { Expert } from '../search/decision';

export { mightyBots as bots } from './mighty-bots';

export async function loadExpert(): Promise<Expert> {
  return (await import('./expert/mighty-expert')).mightyExpert;
}
