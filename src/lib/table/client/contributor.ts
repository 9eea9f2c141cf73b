import { bytesToHex } from '@noble/hashes/utils.js';
import type { DeviceId } from '$lib/net/mesh';
import { currentDeal, type Context } from '../context';
import { offerFor, type Offer } from '../store/match-data';
import type { MessageOf } from '../protocol';
import { fingerprint } from '$lib/core/digest';
import { statementOf } from '../opening';

const OFFER_BYTES = 16;
const MOST_OFFERS = 16;

/** This device's part in a shuffle. */
export class Contributor {
  /** Pledged to whoever calls, and shown for one commitment only. */
  private unshown: string | null = null;

  constructor(private readonly context: Context) {}

  /** Answers the host's call for what this device's people bring. */
  bringEntries(host: DeviceId, { deal }: MessageOf<'call'>): void {
    const { matchData, send } = this.context;
    send(host, { type: 'bring', deal, entries: matchData.entries, pledge: fingerprint(this.nextBytes()) });
  }

  /** Answers with the pledged bytes, once they are stored: a device that cannot store must not be a voter. */
  offerBytes(host: DeviceId, ask: MessageOf<'ask'>): void {
    const { matchData, mesh, writer, send } = this.context;
    const { deal, hash, terms } = ask;
    if (deal <= currentDeal(matchData)) return;
    const known = offerFor(matchData, ask);
    const offer = known?.terms === terms ? known : this.makeOffer(host, ask);
    const signature = mesh.sign(statementOf(matchData.setup.id, ask, offer.bytes));
    writer.afterStored(() => send(host, { type: 'bytes', hash, bytes: offer.bytes, signature }));
  }

  private nextBytes(): string {
    return (this.unshown ??= bytesToHex(this.context.randomBytes(OFFER_BYTES)));
  }

  private makeOffer(asker: DeviceId, { deal, hash, terms }: MessageOf<'ask'>): Offer {
    const { matchData, writer } = this.context;
    const current = currentDeal(matchData);
    const last = matchData.offers.at(-1);
    const isRetry = last?.terms !== undefined && !last.revealed;
    const offer = { deal, hash, terms, asker, bytes: this.nextBytes(), isRetry };
    this.unshown = null;
    const coming = [...matchData.offers.filter((earlier) => earlier.deal > current), offer].slice(-MOST_OFFERS);
    matchData.offers = [...matchData.offers.filter((earlier) => earlier.deal === current), ...coming];
    writer.save();
    return offer;
  }
}
