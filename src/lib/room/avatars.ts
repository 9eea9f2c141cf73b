import type { DeviceId } from '$lib/net/mesh';
import type { OpenRoom } from './snapshot';

/**
 * The avatar that a member should wear: `wanted`, unless an earlier member has it, or someone who has left but is
 * still on a table's score sheet. Then one that nobody has, so that no later member is moved on in turn.
 */
export function freeAvatar(
  wanted: string,
  choices: readonly string[],
  self: DeviceId,
  { members, tables }: Pick<OpenRoom, 'members' | 'tables'>,
): string {
  const players = tables.flatMap(({ setup }) => setup.members);
  const absent = players.filter((player) => !members.some(({ device }) => device === player.device));
  const worn = [...absent, ...members.map(({ device, person }) => ({ device, avatar: person.avatar }))];
  const own = worn.findIndex(({ device }) => device === self);
  if (!worn.slice(0, Math.max(own, 0)).some(({ avatar }) => avatar === wanted)) return wanted;
  const isFree = (choice: string): boolean => worn.every(({ device, avatar }) => device === self || avatar !== choice);
  const atTable = players.filter(({ device }) => device === self).map(({ avatar }) => avatar);
  return [...atTable, ...choices].find(isFree) ?? wanted;
}
