import type { DeviceId } from '$lib/net/mesh';
import type { Aid } from '$lib/records/played-hand';
import type { Context } from '../context';
import { ownerOf } from '../consensus/epoch';
import type { Hand } from '../hand';
import { endsMatch, seatsOf, withGifts } from '../host/lineup';
import { nothingSeen, offerFor, type Seen } from '../store/match-data';
import { countChanges, NO_CHANGES, type Opening, type SeatChanges } from '../opening';
import { NO_DEAL, type MessageOf, type Reveal, type Update } from '../protocol';
import { Requests } from './requests';
import { digest } from '$lib/core/digest';
import type { HandResult, TableSnapshot } from '../table';
import { verify } from './verify';

const LONGEST_TRAIL = 5000;

/** The deal on the screen. It stays until there is something of the next to show. */
export interface Shown {
  opening: Opening;
  roster: SeatChanges;
  update: Update | null;
  view: TableSnapshot['view'];
  deadline: number | null;
  reveal: Reveal | null;
  result: HandResult | null;
}

export interface ClientOwner {
  shown(events: unknown[]): void;
  /** The match's last result has come, and is yet to be stored and shown. */
  finishing(): void;
  /** The match's last hand has its result. The promise tells whether the record is safe in the store. */
  finished(archived: Promise<boolean>): void;
}

function blank(opening: Opening, roster: SeatChanges): Shown {
  return { opening, roster, update: null, view: null, deadline: null, reveal: null, result: null };
}

/** The side of a table that a player sees. The host's own player has one like any other. */
export class Client {
  readonly requests: Requests;
  shown: Shown | null = null;
  /** What has arrived, in order. It halts while something that must be stored first is being written. */
  private readonly steps: (() => void)[] = [];
  private revealed = NO_DEAL;
  private halted = false;
  private running = false;

  constructor(
    private readonly context: Context,
    private readonly owner: ClientOwner,
  ) {
    this.requests = new Requests(context);
  }

  /** Shows what was stored before a reload. */
  recall(): void {
    const { matchData } = this.context;
    const { opening } = matchData;
    if (!opening) return;
    if (matchData.seen.deal !== opening.deal) matchData.seen = nothingSeen(opening.deal);
    this.shown = blank(opening, matchData.seen.roster);
    this.revealed = matchData.seen.reveal?.deal ?? NO_DEAL;
    this.showResult(opening);
  }

  receiveUpdate(from: DeviceId, update: Update): void {
    const { matchData, seats } = this.context;
    const { opening } = matchData;
    if (opening?.deal !== update.deal || from !== ownerOf(update.epoch, opening.voters)) return;
    if (Math.max(update.view.seat ?? 0, update.claim?.seat ?? 0) >= seats) return;
    this.inOrder(() => {
      if (matchData.seen.deal < opening.deal) this.remember(nothingSeen(opening.deal));
      if (!this.isCurrent(update)) return;
      // After a reload, only this keeps a deposed host from showing an older view.
      if (update.epoch > matchData.seen.epoch) this.remember({ epoch: update.epoch });
      const { roster } = update;
      if (roster && countChanges(roster) > countChanges(matchData.seen.roster)) this.remember({ roster });
    });
    this.inOrder(() => this.isCurrent(update) && this.showUpdate(from, opening, update));
  }

  receiveReveal(reveal: Reveal): void {
    const { matchData, game, seats } = this.context;
    const { opening } = matchData;
    if (opening?.deal !== reveal.deal || reveal.scores.length !== seats || reveal.nextDealer >= seats) return;
    if (reveal.deal <= this.revealed) return;
    this.revealed = reveal.deal;
    const offer = offerFor(matchData, opening);
    matchData.offers = matchData.offers.map((made) => (made === offer ? { ...made, revealed: true } : made));
    this.inOrder(() => {
      if (matchData.seen.deal < opening.deal) this.remember(nothingSeen(opening.deal));
      this.remember({ reveal });
    });
    if (endsMatch(game, matchData.setup.length, opening, reveal)) this.owner.finishing();
    this.inOrder(() => this.showResult(opening));
  }

  receiveRefusal(refusal: MessageOf<'refusal'>): void {
    this.inOrder(() => this.requests.receiveRefusal(refusal));
  }

  noteAid(aid: Aid): void {
    const { writer, matchData } = this.context;
    if (matchData.seen.aids.includes(aid) || matchData.seen.reveal) return;
    matchData.seen = { ...matchData.seen, aids: [...matchData.seen.aids, aid] };
    writer.save();
  }

  /** Runs the step once all that came before it has been shown. */
  inOrder(step: () => void): void {
    this.steps.push(step);
    this.runSteps();
  }

  private runSteps(): void {
    if (this.running) return;
    this.running = true;
    try {
      while (!this.halted && this.steps.length > 0) this.steps.shift()?.();
    } finally {
      this.running = false;
    }
  }

  private remember(change: Partial<Seen>): void {
    const { writer, matchData } = this.context;
    matchData.seen = { ...matchData.seen, ...change };
    writer.save();
    if (this.halted) return;
    this.halted = true;
    // One write may be followed by another for the same step, so look again once it is done.
    writer.afterTried(() =>
      writer.afterTried(() => {
        this.halted = false;
        this.runSteps();
      }),
    );
  }

  private isCurrent({ deal, epoch, length }: Update): boolean {
    const { seen } = this.context.matchData;
    const last = this.shown?.update;
    if (epoch < seen.epoch) return false;
    return last?.deal !== deal || length >= last.length;
  }

  private turnTo(opening: Opening): Shown {
    if (this.shown?.opening.deal === opening.deal) return this.shown;
    this.requests.beginDeal(opening.deal);
    return blank(opening, NO_CHANGES);
  }

  private showUpdate(from: DeviceId, opening: Opening, update: Update): void {
    const { clock, matchData, self } = this.context;
    const before = this.turnTo(opening);
    const { step, view, timeLeft } = update;
    // A result that came first has already drawn the last view.
    if (before.result && step < (before.reveal?.moves.length ?? 0) - (before.reveal?.given ?? 0)) return;
    const last = before.update;
    const sameViewer = last?.view.seat === view.seat;
    const repeat = sameViewer && last.step === step && last.length === update.length;
    const { trail } = matchData.seen;
    if (from !== self && !repeat && trail.length < LONGEST_TRAIL) {
      matchData.seen = { ...matchData.seen, trail: [...trail, [step, view.seat, digest(view)]] };
    }
    const deadline = timeLeft === null ? null : clock.now() + timeLeft;
    this.shown = { ...before, roster: matchData.seen.roster, update, view: repeat ? before.view : view, deadline };
    this.requests.receiveUpdate(update);
    this.owner.shown(sameViewer && !repeat && !before.result && last.step === update.after ? update.events : []);
  }

  private showResult(opening: Opening): void {
    const { game, seats, matchData, self } = this.context;
    const { reveal, roster } = matchData.seen;
    if (!reveal) return;
    const before = this.turnTo(opening);
    const { result, hand } = verify(this.context, opening, reveal);
    const viewer = before.view?.seat ?? seatsOf(seats, withGifts(opening.members, roster), self)[0] ?? null;
    const sawTheEnd = hand === null || before.update?.step === hand.step;
    const view = sawTheEnd ? before.view : hand.view(viewer);
    this.shown = { ...before, roster, view, deadline: null, reveal, result };
    this.requests.refuse(null);
    const last = endsMatch(game, matchData.setup.length, opening, reveal);
    const archived = this.archive(opening, result, hand, last);
    if (last) this.owner.finished(archived);
    else this.owner.shown([]);
  }

  private async archive(opening: Opening, result: HandResult, hand: Hand | null, last: boolean): Promise<boolean> {
    const { clock, seats, writer, matchData, self, store } = this.context;
    const { aids, archived, roster } = matchData.seen;
    const members = withGifts(opening.members, roster);
    if (archived || !hand || !result.played || !members.some(({ device }) => device === self)) return true;
    const played = {
      matchId: matchData.setup.id,
      number: opening.sheet.length + 1,
      matchLength: matchData.setup.length,
      endsMatch: last,
      finishedAt: clock.date(),
      record: result.record,
      players: members.slice(0, seats).map(({ id, name, avatar, bot }) => ({ id, name, avatar, bot })),
      scores: result.scores,
      ownSeats: seatsOf(seats, members, self),
      aids,
    };
    if (!(await writer.insist(() => store.archive(played)))) return false;
    if (matchData.seen.deal === opening.deal && !last) {
      matchData.seen = { ...matchData.seen, archived: true };
      writer.save();
    }
    return true;
  }
}
