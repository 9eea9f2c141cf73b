import { accept, checkShape, refuse, type Checked } from '$lib/core/problem';
import type { DeviceId } from '$lib/net/mesh';
import { withGifts } from '../host/lineup';
import type { Lineup, SeatChanges } from '../opening';
import type { Peers } from '../peers';
import { memberSchema, MOST_MEMBERS } from '../setup';
import type { Member } from '../table';

/** Gives an absent person's seat to a key that has seen no other seat's cards in this hand. */
export function withGift(
  lineup: Lineup,
  roster: SeatChanges,
  peers: Peers,
  memberId: string,
  device: DeviceId,
): Checked<SeatChanges> {
  const member = withGifts(lineup.members, roster).find(({ id }) => id === memberId);
  if (!member?.device) return refuse('problem_table_no_such_person');
  if (peers.isPresent(member.device)) return refuse('problem_table_seat_in_use', { name: member.name });
  const holders = [...[...lineup.members, ...roster.joining].map((held) => [held.id, held.device]), ...roster.gifts];
  if (holders.some(([id, holder]) => holder === device && id !== memberId)) return refuse('problem_table_has_seat');
  return accept({ ...roster, gifts: [...roster.gifts, [memberId, device]] });
}

export function withLatecomer(lineup: Lineup, roster: SeatChanges, input: Member): Checked<SeatChanges> {
  const checked = checkShape(memberSchema, input, 'member');
  if (!checked.ok) return checked;
  const latecomer = checked.value;
  const members = [...withGifts(lineup.members, roster), ...roster.joining];
  if (latecomer.device === null) return refuse('problem_table_no_such_person');
  if ([...members, ...lineup.former].some(({ id, device }) => id === latecomer.id || device === latecomer.device)) {
    return refuse('problem_table_has_seat');
  }
  if (members.filter(({ device }) => device !== null).length >= MOST_MEMBERS) return refuse('problem_table_full');
  return accept({ ...roster, joining: [...roster.joining, latecomer] });
}

export function withoutLatecomer(roster: SeatChanges, memberId: string): Checked<SeatChanges> {
  const joining = roster.joining.filter(({ id }) => id !== memberId);
  if (joining.length === roster.joining.length) return refuse('problem_table_no_such_person');
  return accept({ ...roster, joining, withdrawals: roster.withdrawals + 1 });
}
