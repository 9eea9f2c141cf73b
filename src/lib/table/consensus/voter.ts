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
export function votesOn({ memory }: Pick<Context, 'memory'>, opening: Opening): boolean {
  return opening.sealed !== null && opening.voters.includes(memory.device) && offerFor(memory, opening) !== undefined;
}

export function promise({ memory, journal }: Context, epoch: Epoch): void {
  if (epoch <= memory.promise) return;
  memory.promise = epoch;
  journal.save();
}

/** Stores a host's copy and then acknowledges it, unless a newer epoch has been promised. */
export function keepCopy(context: Context, opening: Opening, from: DeviceId, copy: Copy): void {
  const { memory, journal, send } = context;
  if (from !== ownerOf(copy.epoch, opening.voters)) return;
  if (copy.epoch < memory.promise) return;
  promise(context, copy.epoch);
  if (isBetter(copy, memory.copy)) {
    memory.copy = copy;
    journal.save();
  }
  const ack = { type: 'ack', deal: opening.deal, epoch: copy.epoch, length: copy.length } as const;
  journal.afterStored(() => send(from, ack));
}
