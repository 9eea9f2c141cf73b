import { fingerprint } from '$lib/core/digest';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import type { MatchSetup } from '$lib/table/table';
import type { Context } from './context';
import { CHALLENGE_OPEN_FOR, drawLot, type Party, Proposal } from './proposal';
import type { Offer, RoomMessage, Terms } from './protocol';
import type { Present } from './roster';
import { type Seating, starterOf } from './seating';
import type { Sitting } from './sitting';
import { tablesOf } from './tables';

const PROMISE_KEPT_FOR = 12_000;
const GATHER_EVERY = 2000;

/** An offer made to this device. */
interface Invitation {
  from: DeviceId;
  offer: Offer;
  accepted: boolean;
  /** What this device gave for a draft's offers. */
  lot?: string;
  cancelDeadline: Cancel;
}

export interface Challenge {
  device: DeviceId;
  terms: Terms;
  isRematch: boolean;
}

/** Those who have asked for a game, earliest joined first. */
export function wishersOf<One extends Pick<Present, 'wish'>>(members: readonly One[], game: string): One[] {
  return members.filter(({ wish }) => wish?.game === game);
}

/**
 * Brings players to new tables. Whoever will host makes an offer, and each player accepts one offer at a time, so it
 * does no harm if two coordinators gather the same people.
 */
export class Matchmaker {
  wish: Terms | null = null;
  private proposal: Proposal | null = null;
  private invitation: Invitation | null = null;
  private cancelGathering: Cancel | null = null;

  constructor(
    private readonly context: Context,
    private readonly sitting: Sitting,
  ) {}

  get challenged(): Challenge | null {
    const { invitation } = this;
    return invitation && !invitation.accepted ? challengeOf(invitation.from, invitation.offer) : null;
  }

  get challenging(): Challenge | null {
    const { proposal } = this;
    return proposal?.offer.reason === 'challenge' ? challengeOf(proposal.guests[0], proposal.offer) : null;
  }

  /** Whether a table is about to open for this device. */
  get isStarting(): boolean {
    return (this.proposal !== null && !this.challenging) || this.invitation?.accepted === true;
  }

  private get isFree(): boolean {
    const { place, opening } = this.sitting;
    return !this.proposal && !this.invitation && opening === null && place?.role !== 'playing';
  }

  ask(wish: Terms | null): void {
    this.wish = this.sitting.place?.role === 'playing' ? null : wish;
    this.context.changed();
  }

  fillWithBots(): void {
    const [first] = this.wish ? wishersOf(this.context.present(), this.wish.game) : [];
    if (first) this.context.send(first.device, { type: 'gather', withBots: true });
  }

  /** Starts the opener's table. Whoever starts it hosts it, and so is in the match even if others wait. */
  start(terms: Terms, { seats, waiting }: Seating, rotates: boolean): void {
    const { self } = this.context;
    const players = [...seats, ...waiting.filter((device) => rotates || device === self)];
    if (starterOf(this.context.present()) === self)
      this.propose({ reason: 'start', terms, follows: null }, { players, withBots: true });
  }

  challenge(device: DeviceId, terms: Terms): void {
    if (this.challenged?.device === device) return this.answer(true);
    if (!this.context.present().some((member) => member.device === device)) {
      return this.context.report({ key: 'problem_room_not_here' });
    }
    const follows = this.sitting.place?.role === 'done' ? this.sitting.place.id : null;
    this.propose({ reason: 'challenge', terms, follows }, { players: [this.context.self, device], withBots: false });
  }

  answer(accepted: boolean): void {
    const { invitation, context } = this;
    if (!invitation || invitation.accepted) return;
    const { id, reason, terms } = invitation.offer;
    const given =
      accepted && reason === 'challenge' && terms.draft ? { lot: drawLot(context.services.randomBytes) } : {};
    context.send(invitation.from, { type: 'reply', id, accepted, ...given });
    this.hold(accepted ? { ...invitation, accepted, ...given } : null, PROMISE_KEPT_FOR);
  }

  withdraw(): void {
    this.proposal?.withdraw();
    this.proposal = null;
    this.context.changed();
  }

  playAgain(): void {
    const { place } = this.sitting;
    const [first] = place?.role === 'done' ? this.stillAt(place.id) : [];
    if (first && place) this.context.send(first, { type: 'again', matchId: place.id });
  }

  receive(from: DeviceId, message: RoomMessage): void {
    if (message.type === 'gather') this.gather(message.withBots);
    else if (message.type === 'again') this.repeat(message.matchId);
    else if (message.type === 'offer') this.consider(from, message);
    else if (message.type === 'reply' && message.id === this.proposal?.offer.id) {
      this.proposal.receiveReply(from, message);
    } else if (
      message.type === 'withdraw' &&
      from === this.invitation?.from &&
      message.id === this.invitation.offer.id
    ) {
      this.hold(null, 0);
    }
  }

  /** Follows an accepted offer to its table and, as member in charge, gathers those who wish for the same game. */
  review(isInCharge: boolean): void {
    const { invitation, context } = this;
    const present = context.present();
    const table = invitation?.accepted && tablesOf(present).find(({ setup }) => setup.id === invitation.offer.id);
    if (table) {
      this.hold(null, 0);
      if (hasAgreedLots(invitation, table.setup)) void this.sitting.sit(table.setup, invitation.from);
      else this.sitting.turnDown(table.setup.id, { key: 'problem_draft_lots' });
    }
    if (this.wish && (table || this.sitting.place?.role === 'playing')) this.ask(null);
    if (!isInCharge || this.cancelGathering) return;

    const firsts = present.filter((member) => {
      const wishers = member.wish ? wishersOf(present, member.wish.game) : [];
      return wishers[0] === member && wishers.length >= (member.wish?.botLevels.length ?? Infinity);
    });
    if (firsts.length === 0) return;
    for (const { device } of firsts) context.send(device, { type: 'gather', withBots: false });
    this.cancelGathering = context.services.clock.after(GATHER_EVERY, () => {
      this.cancelGathering = null;
      context.changed();
    });
  }

  close(): void {
    this.withdraw();
    this.hold(null, 0);
    this.cancelGathering?.();
  }

  private gather(withBots: boolean): void {
    const { wish, context } = this;
    if (!wish) return;
    const others = wishersOf(context.present(), wish.game).filter(({ device }) => device !== context.self);
    const players = [context.self, ...others.map(({ device }) => device)].slice(0, wish.botLevels.length);
    if (!withBots && players.length < wish.botLevels.length) return;
    this.propose({ reason: 'wish', terms: wish, follows: null }, { players, withBots });
  }

  /** Those still looking at an ended match who played in it, or were waiting for a seat. */
  private stillAt(matchId: string): DeviceId[] {
    const members = this.sitting.table?.snapshot.setup.members ?? [];
    return this.context
      .present()
      .filter(({ device, place }) => {
        if (place?.id !== matchId) return false;
        return members.some((member) => member.device === device) || (place.role !== 'playing' && place.request);
      })
      .map(({ device }) => device);
  }

  private repeat(matchId: string): void {
    const snapshot = this.sitting.table?.snapshot;
    if (!snapshot?.ended || snapshot.matchId !== matchId) return;
    const { game, options, length, turnSeconds, hints, members } = snapshot.setup;
    const staying = this.stillAt(matchId);
    const seated = members.map(({ device }) => (device !== null && staying.includes(device) ? device : null));
    const players = [...seated, ...staying.filter((device) => !seated.includes(device))];
    const usual = members.find(({ bot }) => bot !== null)?.bot ?? this.context.services.botLevel;
    const botLevels = snapshot.seats.map((_, seat) => members[seat]?.bot ?? usual);
    const terms = { game, options, length, turnSeconds, hints, botLevels };
    if (players.includes(this.context.self))
      this.propose({ reason: 'again', terms, follows: matchId }, { players, withBots: true });
  }

  private propose(offer: Omit<Offer, 'type' | 'id'>, party: Party): void {
    if (!this.isFree) return;
    const { context } = this;
    this.proposal = new Proposal(context, offer, party, (setup) => {
      if (!setup && this.challenging) context.report({ key: 'problem_room_declined' });
      this.proposal = null;
      if (setup) void this.sitting.sit(setup, context.self);
      context.changed();
    });
    context.changed();
  }

  private consider(from: DeviceId, offer: Offer): void {
    const { context } = this;
    // Two who challenge each other want the same thing: the higher key gives way.
    const isMutual = offer.reason === 'challenge' && this.challenging?.device === from;
    if (isMutual && context.self < from) return;
    if (isMutual) this.withdraw();
    if (!this.isFree || !this.wants(from, offer))
      return context.send(from, { type: 'reply', id: offer.id, accepted: false });
    this.hold({ from, offer, accepted: false }, CHALLENGE_OPEN_FOR);
    if (offer.reason !== 'challenge' || isMutual) this.answer(true);
  }

  private wants(from: DeviceId, { reason, terms, follows }: Offer): boolean {
    const present = this.context.present();
    if (reason === 'wish') return this.wish?.game === terms.game;
    if (reason === 'again') return this.sitting.place?.id === follows;
    if (reason === 'challenge') return terms.botLevels.length === 2;
    // Who is next in line may be news that has yet to arrive, so any earlier member will do.
    const own = present.findIndex(({ device }) => device === this.context.self);
    return !present[own].sitsOut && !this.wish && present.slice(0, own).some(({ device }) => device === from);
  }

  private hold(invitation: Omit<Invitation, 'cancelDeadline'> | null, milliseconds: number): void {
    this.invitation?.cancelDeadline();
    this.invitation = invitation && {
      ...invitation,
      cancelDeadline: this.context.services.clock.after(milliseconds, () => this.hold(null, 0)),
    };
    this.context.changed();
  }
}

/** Whether a draft's offers come from the pledged lot and this device's own, and any other match has none. */
function hasAgreedLots({ offer, lot }: Invitation, { lots }: MatchSetup): boolean {
  if (lot === undefined) return lots === undefined;
  return lots?.length === 2 && fingerprint(lots[0]) === offer.pledge && lots[1] === lot;
}

function challengeOf(device: DeviceId, { terms, follows }: Offer): Challenge {
  return { device, terms, isRematch: follows !== null };
}
