import type { Entry, Evening } from '$lib/records/entry';

export const HISTORY = '#/history';
export const GROUPS = '#/groups';

export const matchAddress = (matchId: string): string => `${HISTORY}/${encodeURIComponent(matchId)}`;
export const replayAddress = ({ matchId, number }: Entry): string => `${matchAddress(matchId)}/${number}`;
export const sharedAddress = (code: string): string => `#/replay/${code}`;
export const groupAddress = (room: string): string => `${GROUPS}/${room}`;
export const eveningAddress = ({ room, day }: Evening): string => `${groupAddress(room)}/${day}`;
