import type { Opening } from '../../src/lib/table/opening';
import type { Message, Update } from '../../src/lib/table/protocol';
import type { TableSnapshot } from '../../src/lib/table/table';
import type { Device, Life } from './device';
import { INVARIANTS } from './invariants';
import type { Position } from './positions';
import type { Observer, World } from './world';

interface Progress {
  deal: number;
  depth: number;
  life: Life;
  table: unknown;
  lapses: number;
}

const idOf = (match: string, { deal, epoch, length }: Update) => `${match} ${deal} ${epoch} ${length}`;

/** Invariants 1 to 3, and the views of invariant 4. */
export class HistoryCheck implements Observer {
  /** By match and deal. */
  readonly openings = new Map<string, Opening>();
  private readonly furthest = new Map<string, Position>();
  private readonly hosts = new Map<string, Life>();
  private readonly sentViews = new Map<string, Position>();
  private readonly sheets = new Map<string, string[]>();
  private readonly progress = new Map<string, Progress>();
  private readonly seatsShown = new Map<string, number>();

  constructor(private readonly world: World) {}

  sent(device: Device, match: string, to: string, message: Message) {
    if (message.type === 'opening') this.checkOpening(match, message.opening);
    if (message.type === 'copy') this.checkHost(device, `${match} ${message.deal}`, message.copy.epoch);
    if (message.type === 'reveal' && !this.furthest.get(`${match} ${message.reveal.deal}`)?.isOver) {
      this.world.fail(INVARIANTS.secrecy, `${device.name} revealed a hand that is not over`);
    }
    if (message.type !== 'update') return;
    const { update } = message;
    const hand = `${match} ${update.deal}`;
    const position = this.world.positions.ofView.get(update.view)!;
    this.sentViews.set(idOf(match, update), position);
    this.checkHost(device, hand, update.epoch);
    this.checkViewer(device, match, to, update);
    this.extend(device, hand, position);
  }

  arriving(_device: Device, match: string, _from: string, message: Message) {
    if (message.type !== 'update') return;
    this.world.positions.ofView.set(message.update.view, this.sentViews.get(idOf(match, message.update))!);
  }

  shown(device: Device, snapshot: TableSnapshot) {
    const { world } = this;
    const { matchId, deal, view, result } = snapshot;
    if (result?.fairness === 'failed') world.fail(INVARIANTS.history, `${device.name} could not verify an honest deal`);
    if (!view) return;
    this.checkSheet(device, snapshot);
    const position = world.positions.ofView.get(view)!;
    this.extend(device, `${matchId} ${deal}`, position);
    const { life, lapses } = device;
    const last = this.progress.get(device.key + matchId);
    const now = { deal, depth: position.depth, life: life!, table: life!.table, lapses };
    // A spectator stores nothing, and a store that has lapsed may have lost what was shown.
    const remembers = last?.table === now.table || (snapshot.ownSeats.length > 0 && lapses === 0);
    if (last && remembers && (deal - last.deal || now.depth - last.depth) < 0) {
      const from = `deal ${last.deal}, move ${last.depth}`;
      world.fail(INVARIANTS.history, `${device.name} went back from ${from} to deal ${deal}, move ${now.depth}`);
    }
    if (snapshot.ownSeats.length > 0 || last?.table === now.table || !last)
      this.progress.set(device.key + matchId, now);
  }

  private checkOpening(match: string, opening: Opening) {
    const hand = `${match} ${opening.deal}`;
    const known = this.openings.get(hand);
    if (known && known.hash !== opening.hash)
      this.world.fail(INVARIANTS.history, `deal ${opening.deal} was opened twice`);
    if (!known) this.openings.set(hand, opening);
  }

  private checkHost(device: Device, hand: string, epoch: number) {
    const term = `${hand} ${epoch}`;
    if (!this.hosts.has(term)) this.hosts.set(term, device.life!);
    if (this.hosts.get(term) !== device.life) {
      this.world.fail(INVARIANTS.oneHost, `${device.name} is the second to host epoch ${epoch}`);
    }
  }

  private checkViewer(host: Device, match: string, to: string, { deal, view, events, roster }: Update) {
    const { world } = this;
    const { madeFor } = world.positions;
    const seat = madeFor.get(view)!;
    const says = `${host.name} sent ${world.name(to)}`;
    if (events.length > 0 && madeFor.get(events) !== seat) world.fail(INVARIANTS.secrecy, `${says} another's events`);
    const opening = this.openings.get(`${match} ${deal}`);
    if (seat === null || !opening) return;
    const { id, device } = opening.members[seat];
    const holder = new Map(roster?.gifts).get(id) ?? device;
    const earlier = this.seatsShown.get(`${match} ${deal} ${to}`) ?? seat;
    this.seatsShown.set(`${match} ${deal} ${to}`, seat);
    if (holder !== to || earlier !== seat) world.fail(INVARIANTS.secrecy, `${says} the view of seat ${seat}`);
  }

  private checkSheet(device: Device, { matchId, sheet }: TableSnapshot) {
    const rows = this.sheets.get(matchId) ?? [];
    this.sheets.set(matchId, rows);
    const last = sheet.length - 1;
    if (last < 0) return;
    const row = JSON.stringify(sheet[last]);
    if ((rows[last] ??= row) !== row) this.world.fail(INVARIANTS.history, `${device.name} shows other scores: ${row}`);
  }

  private extend(device: Device, hand: string, position: Position) {
    const { world } = this;
    const furthest = this.furthest.get(hand);
    if (furthest && position.leadsTo(furthest)) return;
    if (furthest && !furthest.leadsTo(position)) {
      return world.fail(INVARIANTS.history, `${device.name} shows "${position.path}" after "${furthest.path}"`);
    }
    for (let step = position; step.parent && step !== furthest; step = step.parent) {
      if (world.game.ignoresTurn(step.move) || step.parent.chosen.has(`${step.seat}:${step.move}`)) continue;
      world.fail(INVARIANTS.aim, `nobody chose the last move of "${step.path}" there`);
    }
    this.furthest.set(hand, position);
  }
}
