import { bytesToHex } from '@noble/hashes/utils.js';
import type { DeviceId } from '$lib/net/mesh';
import { currentDeal, type Context } from './context';
import type { MessageOf } from './protocol';

const OFFER_BYTES = 16;
const MOST_OFFERS = 16;

/** Answers the host's call for what this device's people bring. */
export function bringEntries({ memory, send }: Context, host: DeviceId, { deal }: MessageOf<'call'>): void {
  send(host, { type: 'bring', deal, entries: memory.entries });
}

/** Answers with fresh bytes for the shuffle, once they are stored: a device that cannot store must not be a voter. */
export function offerBytes(context: Context, host: DeviceId, { deal, hash }: MessageOf<'ask'>): void {
  const { memory, journal, randomBytes, send } = context;
  const current = currentDeal(memory);
  if (deal <= current) return;
  const known = memory.offers.find((offer) => offer.deal === deal && offer.hash === hash);
  const offer = known ?? { deal, hash, asker: host, bytes: bytesToHex(randomBytes(OFFER_BYTES)) };
  if (!known) {
    const coming = [...memory.offers.filter((earlier) => earlier.deal > current), offer].slice(-MOST_OFFERS);
    memory.offers = [...memory.offers.filter((earlier) => earlier.deal === current), ...coming];
    journal.save();
  }
  journal.afterStored(() => send(host, { type: 'bytes', hash, bytes: offer.bytes }));
}
