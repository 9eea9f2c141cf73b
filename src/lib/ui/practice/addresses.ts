import { dayOfSet } from '$lib/practice/sets';

export const PRACTICE = '#/practice';
export const DAILY = '#/daily';
/** In place of a skill, for the positions that are due. */
export const DUE = 'due';

export const drillsAddress = (skill: string): string => `${PRACTICE}/${skill}`;
export const challengeAddress = (codeOrId: string): string => `#/challenge/${codeOrId}`;

export function setAddress(id: string): string {
  const day = dayOfSet(id);
  return day === null ? challengeAddress(id) : `${DAILY}/${day}`;
}
