import { bytesToHex } from '@noble/hashes/utils.js';
import { NOBODY, type Move, type Seat } from '$lib/games/game';
import type { Checked, Problem } from '$lib/core/problem';
import type { Cancel } from '$lib/net/clock';
import type { DeviceId } from '$lib/net/mesh';
import { Audience, undoStep, type Stage } from './audience';
import type { Context } from '../context';
import { Dealer } from './dealer';
import { Hand } from '../hand';
import { endsMatch, nextLineup, seatsOf, withGifts } from './lineup';
import type { Log } from '../log';
import type { Opening, SeatChanges } from '../opening';
import type { Message, MessageOf } from '../protocol';
import { Replicator } from '../consensus/replicator';
import type { Secret } from '../sealing';
import type { Member } from '../table';
import type { Term } from './term';
import { STAND_IN_LEVEL, Turn } from './turn';

const THROWN_IN_PAUSE_MS = 2500;

export interface HostOwner {
  /** The next opening is committed. There is a secret only if this host made it. */
  opened(opening: Opening, secret: Secret | null): void;
  stopped(): void;
  hasStandIn(member: Member): boolean;
}

/** One epoch's host: checks each move, commits it, and only then shows it. */
export class Host {
  readonly replicator: Replicator;
  dealer: Dealer | null = null;
  private readonly audience: Audience;
  private hand: Hand;
  private log: Log;
  /** Whether the log it began with has been committed under its own epoch. */
  private established = false;
  private resigned = false;
  private turn: Turn | null = null;
  private cancelRedeal: Cancel | null = null;
  /** What waits for the entry in flight. A newer task of the same name replaces the older. */
  private readonly tasks = new Map<string, () => void>();

  constructor(
    private readonly context: Context,
    readonly term: Term,
    private readonly owner: HostOwner,
  ) {
    this.hand = term.hand;
    this.log = term.log;
    this.replicator = new Replicator(context, term);
    this.audience = new Audience(context, term);
  }

  begin(): void {
    this.commit(this.log, () => {
      this.established = true;
      this.beginTurn();
      this.showAll();
      this.afterMove();
      this.afterLastEntry(null);
    });
  }

  resign(): void {
    this.resigned = true;
    this.turn?.cancel();
    this.dealer?.cancel();
    this.cancelRedeal?.();
  }

  /** Brings up to date a device that may have missed anything. */
  resync(device: DeviceId): void {
    this.replicator.sendCopy(device);
    this.dealer?.ask(device);
    if (!this.established || !this.audience.devices.includes(device)) return;
    this.audience.show(device, this.stage);
    this.reveal(device);
  }

  review(): void {
    this.replicator.review();
    this.dealer?.review();
    if (this.turn && this.turn.level !== this.levelOf(this.turn.seat)) this.restartTurn();
  }

  receive(from: DeviceId, message: Message): void {
    const isMember = from === this.context.self || this.members.some(({ device }) => device === from);
    if (!('deal' in message)) return;
    if (message.type === 'move') return this.whenIdle(`move ${from}`, () => this.answerMove(from, message));
    if (message.deal !== this.term.opening.deal) return;
    if (message.type === 'ack') this.replicator.receiveAck(from, message);
    if (message.type === 'next' && isMember) this.whenIdle('next', () => this.dealNext());
    if (from !== this.context.self) return;
    if (message.type === 'undo') this.whenIdle('undo', () => this.undo());
    if (message.type === 'stop') {
      this.whenIdle('stop', () => this.append({ stopped: true }, () => this.afterLastEntry(null)));
    }
  }

  /** Tries the change now, for its answer, and makes it once no other entry is in flight. */
  changeRoster(name: string, change: (roster: SeatChanges) => Checked<SeatChanges>): Problem | null {
    const trial = change(this.log.roster);
    if (!trial.ok) return trial.problem;
    this.whenIdle(`roster ${name}`, () => {
      const roster = change(this.log.roster);
      if (!roster.ok) return;
      const wasDealing = this.dealer !== null;
      this.dealer?.cancel();
      this.dealer = null;
      this.tasks.delete('open');
      this.append({ roster: roster.value }, () => {
        this.showAll();
        if (wasDealing) this.dealNext();
      });
    });
    return null;
  }

  get members(): Member[] {
    return withGifts(this.term.opening.members, this.log.roster);
  }

  private get stage(): Stage {
    return { hand: this.hand, log: this.log, deadline: this.turn?.deadline ?? null };
  }

  private whenIdle(name: string, task: () => void): void {
    this.tasks.set(name, task);
    this.runTasks();
  }

  private runTasks(): void {
    for (const [name, task] of this.tasks) {
      if (this.resigned || this.replicator.busy) return;
      this.tasks.delete(name);
      task();
    }
  }

  private append(entry: Partial<Log>, committed: () => void): void {
    this.commit({ ...this.log, ...entry, length: this.log.length + 1 }, committed);
  }

  private commit(log: Log, committed: () => void): void {
    this.replicator.propose(log, () => {
      this.log = log;
      committed();
      this.runTasks();
    });
  }

  private answerMove(from: DeviceId, request: MessageOf<'move'>): void {
    let problem = this.whyRefused(from, request);
    if (!problem && !request.claims) return this.play(request.seat, request.move, request.joined);
    const rest = problem ? null : this.hand.claim();
    if (rest?.[0][0] === request.seat) return this.playOut(rest);
    problem ??= { key: 'problem_table_no_claim' };
    this.resync(from);
    this.context.send(from, { type: 'refusal', deal: request.deal, step: request.step, problem });
  }

  private whyRefused(from: DeviceId, { deal, step, seat, move }: MessageOf<'move'>): Problem | null {
    const { game, seats } = this.context;
    if (deal !== this.term.opening.deal) return { key: 'problem_table_stale' };
    if (!seatsOf(seats, this.members, from).includes(seat)) return { key: 'problem_table_not_your_seat' };
    const answered = this.hand.moves.slice(step, game.ignoresTurn(move) ? undefined : step + 1);
    if (answered.some((made) => made[0] === seat && made[1] === move)) return { key: 'problem_table_repeated' };
    if (step !== this.hand.step && !game.ignoresTurn(move)) return { key: 'problem_table_stale' };
    return this.hand.whyIllegal(seat, move);
  }

  private play(seat: Seat, move: Move, isJoined = false): void {
    const { moves, joined } = this.log;
    this.endTurn();
    this.append({ moves: [...moves, [seat, move]], joined: isJoined ? [...joined, moves.length] : joined }, () => {
      const show = this.audience.prepare(this.hand, seat, move);
      this.hand.play(seat, move);
      this.beginTurn();
      show(this.stage);
      this.afterMove();
    });
  }

  /** One entry, so that a new host finds either the whole claim or none of it. */
  private playOut(rest: Log['moves']): void {
    const { moves } = this.log;
    this.endTurn();
    this.append({ moves: [...moves, ...rest], claimedAt: moves.length }, () => {
      for (const [seat, move] of rest) this.hand.play(seat, move);
      this.showAll();
      this.afterMove();
    });
  }

  private undo(): void {
    const { game, seats, matchData, self } = this.context;
    const step = undoStep(this.context, this.stage, seatsOf(seats, this.members, self));
    if (step === null) return;
    const moves = this.log.moves.slice(0, step);
    const earlier = Hand.replay(game, matchData.setup.options, this.hand.start, moves);
    if (!earlier.ok) return;
    this.endTurn();
    this.append({ moves, joined: this.log.joined.filter((later) => later < step) }, () => {
      this.hand = earlier.value;
      this.beginTurn();
      this.showAll();
    });
  }

  private levelOf(seat: Seat): string | null {
    const member = this.members[seat];
    return member.bot ?? (this.owner.hasStandIn(member) ? STAND_IN_LEVEL : null);
  }

  private beginTurn(): void {
    const seat = this.hand.toMove;
    if (seat === NOBODY) return;
    this.turn = new Turn(this.context, this.hand, this.levelOf(seat), {
      found: (move) => this.whenIdle('turn', () => this.play(seat, move)),
      overslept: () => this.restartTurn(),
    });
  }

  private endTurn(): void {
    this.turn?.cancel();
    this.turn = null;
    this.tasks.delete('turn');
  }

  private restartTurn(): void {
    this.endTurn();
    this.beginTurn();
    if (this.context.matchData.setup.turnSeconds === null) return;
    for (const device of this.audience.devices) this.audience.showTimer(device, this.stage);
  }

  private showAll(): void {
    for (const device of this.audience.devices) this.audience.show(device, this.stage);
  }

  private reveal(device: DeviceId): void {
    const { end, start, texts } = this.hand;
    if (!end) return;
    const { opening, secret } = this.term;
    const hidden = { secret: bytesToHex(secret.bytes), entries: start.entries, dealt: start.dealt, moves: texts };
    this.context.send(device, {
      type: 'reveal',
      reveal: { deal: opening.deal, ...hidden, given: start.moves.length, ...end },
    });
  }

  private afterMove(): void {
    const { end } = this.hand;
    if (!end) return;
    for (const device of this.audience.devices) this.reveal(device);
    if (end.played) return;
    this.cancelRedeal = this.context.clock.after(THROWN_IN_PAUSE_MS, () =>
      this.whenIdle('next', () => this.dealNext()),
    );
  }

  private afterLastEntry(secret: Secret | null): void {
    if (this.log.stopped) this.owner.stopped();
    else if (this.log.next) this.owner.opened(this.log.next, secret);
  }

  private dealNext(): void {
    const { game, matchData } = this.context;
    const { opening } = this.term;
    const { end, start } = this.hand;
    if (this.dealer || !end || endsMatch(game, matchData.setup.length, opening, end)) return;
    this.dealer = new Dealer(this.context, nextLineup(opening, this.log.roster, end), {
      lastEntries: new Map(start.entries.map((entry, seat) => [opening.members[seat].id, entry])),
      hasStandIn: (device) => this.members.some((held) => held.device === device && this.owner.hasStandIn(held)),
      dealt: (next, secret) => this.whenIdle('open', () => this.append({ next }, () => this.afterLastEntry(secret))),
    });
  }
}
