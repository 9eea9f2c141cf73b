import { bytesToHex } from '@noble/hashes/utils.js';
import { fingerprint } from '$lib/core/digest';
import type { Cancel, RandomBytes } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import type { MatchSetup, Member } from '$lib/table/table';
import type { Context } from './context';
import type { Offer, Reply } from './protocol';
import { memberOf } from './seat-requests';

const REPLY_WITHIN = 5000;
export const CHALLENGE_OPEN_FOR = 45_000;

/** One player's part in the seed of a draft. */
export const drawLot = (randomBytes: RandomBytes): string => bytesToHex(randomBytes(16));

export interface Party {
  /** By seat, null for a bot. Any beyond the game's seats rotate in. */
  players: (DeviceId | null)[];
  /** Whether a bot may replace someone who does not come. */
  withBots: boolean;
}

/** A table that this device has offered to host, until everyone has replied or time is up. */
export class Proposal {
  readonly offer: Offer;
  readonly guests: DeviceId[];
  private readonly replies = new Map<DeviceId, boolean>();
  /** For a draft: this device's, and then its guest's. */
  private readonly lots: string[] | null;
  private readonly cancelDeadline: Cancel;

  constructor(
    private readonly context: Context,
    offer: Omit<Offer, 'type' | 'id'>,
    private readonly party: Party,
    private readonly decided: (setup: MatchSetup | null) => void,
  ) {
    const { services, self } = context;
    this.lots = offer.reason === 'challenge' && offer.terms.draft ? [drawLot(services.randomBytes)] : null;
    const pledge = this.lots && { pledge: fingerprint(this.lots[0]) };
    this.offer = { ...offer, ...pledge, type: 'offer', id: bytesToHex(services.randomBytes(8)) };
    this.guests = party.players.flatMap((device) => (device === null || device === self ? [] : [device]));
    for (const guest of this.guests) context.send(guest, this.offer);
    const wait = this.guests.length === 0 ? 0 : offer.reason === 'challenge' ? CHALLENGE_OPEN_FOR : REPLY_WITHIN;
    this.cancelDeadline = services.clock.after(wait, () => this.decide());
  }

  receiveReply(from: DeviceId, { accepted, lot }: Reply): void {
    if (!this.guests.includes(from)) return;
    if (lot) this.lots?.push(lot);
    this.replies.set(from, accepted && (!this.lots || lot !== undefined));
    if (this.replies.size === this.guests.length) this.decide();
  }

  withdraw(from: readonly DeviceId[] = this.guests): void {
    this.cancelDeadline();
    for (const guest of from) this.context.send(guest, { type: 'withdraw', id: this.offer.id });
  }

  private decide(): void {
    const present = this.context.present().map(({ device }) => device);
    const missing = this.guests.filter((guest) => !this.replies.get(guest) || !present.includes(guest));
    const failed = missing.length > 0 && !this.party.withBots;
    this.withdraw(failed ? this.guests : missing);
    this.decided(failed ? null : this.makeSetup(missing));
  }

  private makeSetup(missing: readonly DeviceId[]): MatchSetup {
    const { services } = this.context;
    const { botLevels, game, options, length, turnSeconds, hints } = this.offer.terms;
    const present = this.context.present().filter(({ device }) => !missing.includes(device));
    const players = this.party.players.map((device) => present.find((member) => member.device === device));
    const waiting = players.slice(botLevels.length).filter((player) => player !== undefined);

    const members: Member[] = [];
    for (const [seat, bot] of botLevels.entries()) {
      const player = players[seat] ?? waiting.shift();
      const index = members.filter(({ device }) => device === null).length;
      const id = `bot-${this.offer.id}-${index}`;
      members.push(player ? memberOf(player, members) : { ...services.nameBot(index), id, bot, device: null });
    }
    for (const player of waiting) members.push(memberOf(player, members));
    const firstDealer = services.randomBytes(1)[0] % botLevels.length;
    return {
      id: this.offer.id,
      game,
      options,
      length,
      turnSeconds,
      hints,
      members,
      firstDealer,
      ...(this.lots && { lots: this.lots }),
    };
  }
}
