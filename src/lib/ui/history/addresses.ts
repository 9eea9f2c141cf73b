import type { Entry } from '$lib/records/entry';

export const HISTORY = '#/history';
export const CLUBS = '#/clubs';

export const matchAddress = (matchId: string): string => `${HISTORY}/${encodeURIComponent(matchId)}`;
export const replayAddress = ({ matchId, number }: Entry): string => `${matchAddress(matchId)}/${number}`;
export const sharedAddress = (code: string): string => `#/replay/${code}`;
