import { surrender } from '../../src/lib/games/duel/moves';
import { pick } from '../../src/lib/core/random';
import type { OpenRoom } from '../../src/lib/room/snapshot';
import type { TableSnapshot } from '../../src/lib/table/table';
import type { Device } from './device';
import type { Observer, World } from './world';

/** The people who hold the phones: they play, go on, and do what the screens offer when something is wrong. */
export class Players implements Observer {
  /** Once the faults have stopped, nobody dithers. */
  calm = false;
  private readonly thinking = new WeakSet<object>();
  private readonly stuckFor = new Map<Device, number>();

  constructor(
    private readonly world: World,
    private readonly slowestMove: number,
    /** Whether anyone ever stops a match, voids a hand early or leaves the table for a moment. */
    private readonly restless: boolean,
  ) {}

  shown(device: Device, snapshot: TableSnapshot) {
    const { world } = this;
    const { table, clock } = device.life!;
    const hasMove = ({ view, pending }: TableSnapshot) => view !== null && view.legal.length > 0 && !pending.length;
    if (!table || !hasMove(snapshot) || this.thinking.has(table)) return;
    this.thinking.add(table);
    clock.after(world.between(10, this.calm ? 100 : this.slowestMove), () => {
      this.thinking.delete(table);
      const { view } = table.snapshot;
      if (view && hasMove(table.snapshot)) table.play(world.positions.choose(view, pick(view.legal, world.random)));
    });
  }

  eachSecond() {
    for (const device of this.world.devices) {
      if (!device.isAwake) continue;
      if (device.life!.room.snapshot.phase === 'closed') device.boot();
      const room = device.inRoom;
      if (!room || room.starting) continue;
      if (device.atTable && !device.atTable.ended) this.atTable(device, room, device.atTable);
      else this.inLobby(device, room);
    }
  }

  private inLobby(device: Device, room: OpenRoom) {
    // It has ended, but could not be removed from the store: home offers it again.
    if (device.disk.matches.has(device.atTable?.matchId ?? '') && this.world.chance(20))
      device.life!.room.member!.sitting.leave();
    const unfinished = [...device.disk.matches.keys()].find((id) => id !== device.atTable?.matchId);
    const running = room.tables.find(({ setup }) => setup.id !== device.atTable?.matchId);
    const id = unfinished ?? running?.setup.id;
    if (id !== undefined && this.world.chance(50)) void device.life!.room.member!.sitting.enter(id);
  }

  private atTable(device: Device, room: OpenRoom, snapshot: TableSnapshot) {
    const { world } = this;
    const { sitting, seatRequests } = device.life!.room.member!;
    const table = device.life!.table!;
    const { trouble, result, setup, view } = snapshot;
    const does = (what: string) => world.log(`${device.name} ${what}`);
    const rarely = (perThousand: number) => this.restless && !this.calm && world.random(1000) < perThousand;

    if (!setup.members.some((member) => member.device === device.key)) {
      const hadSeat = setup.members.some(({ id }) => id === device.name);
      if (!room.seatRequest) sitting.ask({ memberId: hadSeat ? device.name : null });
      if (this.calm && trouble && trouble.kind !== 'connecting') sitting.leave();
      return;
    }
    for (const claim of room.seatClaims) seatRequests.answer(claim, true);
    if (result?.played && world.chance(40)) table.next();
    if (trouble?.kind === 'waitingFor' && world.chance(10)) trouble.members.forEach(({ id }) => table.standIn(id));
    if (snapshot.secondsToWait === Infinity ? world.chance(2) : snapshot.secondsToWait !== null && rarely(20)) {
      does(snapshot.secondsToWait === Infinity ? 'stops waiting' : 'keeps waiting');
      if (snapshot.secondsToWait === Infinity) table.stopWaiting();
      else table.keepWaiting();
    }
    const stuckFor = trouble?.kind === 'noMajority' ? (this.stuckFor.get(device) ?? 0) + 1 : 0;
    this.stuckFor.set(device, stuckFor);
    if ((this.calm && stuckFor > 35) || (stuckFor > 0 && rarely(30))) {
      does('asks to void the hand');
      table.voidHand();
    } else if (snapshot.hosting && rarely(3)) {
      does('stops the match');
      table.stop();
    } else if (rarely(4)) {
      does('leaves the table for a moment');
      sitting.leave();
    } else if (world.game.id === 'duel' && typeof view?.seat === 'number' && world.chance(this.calm ? 20 : 2)) {
      does('surrenders');
      table.play(surrender(view.seat));
    }
  }
}
