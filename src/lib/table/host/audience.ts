import type { Move, Seat, Viewer } from '$lib/games/game';
import type { DeviceId } from '$lib/net/mesh';
import type { Context } from '../context';
import type { Hand } from '../hand';
import { seatsOf, withGifts } from './lineup';
import type { Log } from '../log';
import { countChanges } from '../opening';
import type { Update } from '../protocol';
import type { Term } from './term';

/** The committed state of a hand, as its host has it. */
export interface Stage {
  hand: Hand;
  log: Log;
  /** When the turn timer runs out. */
  deadline: number | null;
}

interface Sent {
  viewer: Viewer;
  /** Whose events it gets. People who share a device share its log and its voice, so those tell only what is public. */
  witness: Viewer;
  step: number;
  /** To tell whether there is anything new. */
  content: string;
}

/** Sends each device its own view, and nothing when a move leaves that view as it was. */
export class Audience {
  private readonly sent = new Map<DeviceId, Sent>();

  constructor(
    private readonly context: Context,
    private readonly term: Term,
  ) {}

  /** Those who are here and have this hand's opening. */
  get devices(): DeviceId[] {
    const { peers, self } = this.context;
    return [self, ...peers.known.filter((device) => peers.statusOf(device)?.deal === this.term.opening.deal)];
  }

  /** Call before a move is made. The answer shows it, once it has been. */
  prepare(hand: Hand, seat: Seat, move: Move): (stage: Stage) => void {
    const { devices } = this;
    for (const device of this.sent.keys()) if (!devices.includes(device)) this.sent.delete(device);
    const before = [...this.sent].map(([device, { viewer, witness }]) => ({
      device,
      viewer,
      events: hand.events(seat, move, witness),
    }));
    return (stage) => {
      for (const { device, viewer, events } of before) this.send(device, stage, viewer, events);
      // A device that holds several seats now turns to the one that is to move.
      for (const device of devices) {
        if (this.sent.get(device)?.viewer !== this.viewerOf(device, stage)) this.show(device, stage);
      }
    };
  }

  show(device: DeviceId, stage: Stage): void {
    this.sent.delete(device);
    this.send(device, stage, this.viewerOf(device, stage), []);
  }

  /** Tells of a restarted timer, unless that would give away who is being asked. */
  showTimer(device: DeviceId, stage: Stage): void {
    if (stage.hand.view(this.viewerOf(device, stage)).toMove !== null) this.show(device, stage);
  }

  private seatsOf(device: DeviceId, { log }: Stage): Seat[] {
    return seatsOf(this.context.seats, withGifts(this.term.opening.members, log.roster), device);
  }

  private viewerOf(device: DeviceId, stage: Stage): Viewer {
    const { hand } = stage;
    const seats = this.seatsOf(device, stage);
    if (seats.length <= 1) return seats[0] ?? null;
    return seats.includes(hand.toMove) ? hand.toMove : (hand.moves[hand.lastStepOf(seats)]?.[0] ?? seats[0]);
  }

  private send(device: DeviceId, stage: Stage, viewer: Viewer, events: unknown[]): void {
    const { clock, send } = this.context;
    const { hand, log, deadline } = stage;
    const view = hand.view(viewer);
    const ownStep = hand.lastStepOf([viewer]);
    const content = JSON.stringify([view, ownStep]);
    const last = this.sent.get(device);
    if (events.length === 0 && last?.content === content) return;
    const seats = this.seatsOf(device, stage);
    this.sent.set(device, { viewer, witness: seats.length > 1 ? null : viewer, step: hand.step, content });
    const { claimedAt } = log;
    const update: Update = {
      deal: this.term.opening.deal,
      epoch: this.term.epoch,
      length: log.length,
      step: hand.step,
      view,
      events,
      after: last?.step ?? null,
      own: ownStep < 0 ? null : [ownStep, hand.moves[ownStep][1]],
      timeLeft: deadline === null || view.toMove === null ? null : Math.max(0, Math.round(deadline - clock.now())),
      canUndo: undoStep(this.context, stage, seats) !== null,
      ...(claimedAt !== undefined && { claim: { seat: hand.moves[claimedAt][0], moves: hand.step - claimedAt } }),
      roster: countChanges(log.roster) > 0 ? log.roster : null,
    };
    send(device, { type: 'update', update });
  }
}

/** The step that an undo goes back to: the start of these seats' last choice. Null where there is none, or it is not allowed. */
export function undoStep(context: Context, { hand, log }: Stage, seats: readonly Seat[]): number | null {
  if (!context.alone || hand.end) return null;
  let start = hand.choices.filter((step) => seats.includes(hand.moves[step][0])).at(-1);
  if (start === undefined) return null;
  while (log.joined.includes(start)) start--;
  return start;
}
