import type { DeviceId } from '$lib/net/mesh';
import type { Context } from '../context';
import { ownerOf, type Epoch } from './epoch';
import { offerFor } from '../store/match-data';
import type { Opening } from '../opening';
import type { Copy } from '../protocol';

export function isBetter(copy: Copy | null, than: Copy | null): boolean {
  if (!copy || !than) return copy !== null;
  return copy.epoch === than.epoch ? copy.length > than.length : copy.epoch > than.epoch;
}

/** A voter that has lost the bytes it gave may have lost promises too, so it abstains. */
export function votesOn({ matchData }: Pick<Context, 'matchData'>, opening: Opening): boolean {
  return (
    opening.sealed !== null && opening.voters.includes(matchData.device) && offerFor(matchData, opening) !== undefined
  );
}

export function promise({ matchData, writer }: Context, epoch: Epoch): void {
  if (epoch <= matchData.promise) return;
  matchData.promise = epoch;
  writer.save();
}

/** Stores a host's copy and then acknowledges it, unless a newer epoch has been promised. */
export function keepCopy(context: Context, opening: Opening, from: DeviceId, copy: Copy): void {
  const { matchData, writer, send } = context;
  if (from !== ownerOf(copy.epoch, opening.voters)) return;
  if (copy.epoch < matchData.promise) return;
  promise(context, copy.epoch);
  if (isBetter(copy, matchData.copy)) {
    matchData.copy = copy;
    writer.save();
  }
  const ack = { type: 'ack', deal: opening.deal, epoch: copy.epoch, length: copy.length } as const;
  writer.afterStored(() => send(from, ack));
}
