import { codeAddress } from '../address';
import { Allowance } from '../allowance';
import type { Cancel, Clock } from '../clock';
import { parseJson } from '$lib/core/json';
import { numberAt, withNumber } from '../routes/packets';
import {
  LINE_BYTES,
  MOST_MESSAGE_BYTES,
  MOST_REQUEST_LENGTH,
  type RelayListener,
  type RelayMessage,
  type RelaySocket,
  type Reply,
  type Request,
  requestSchema,
} from './protocol';

/** Each is so many at once, then so many a second. */
export const LIMITS = {
  member: { messages: [2000, 400], bytes: [4_000_000, 250_000] },
  newcomer: { messages: [100, 10], bytes: [50_000, 5000] },
} as const;
/** The excess is dropped, and the stream asks for it again. A sender that does not let up is hung up on. */
const DROPPED = [2000, 100] as const;
const IDLE_AFTER = 90_000;

/** How the server rations guesses at one caller's code. */
export interface Guesses {
  mayCall(exists: boolean): boolean;
  mayAnswer(): boolean;
}

interface Line {
  number: number;
  code: string;
  socket: RelaySocket;
  guesses: Guesses;
  /** The code and the key. Null until it has shown a key. */
  room: string | null;
  name: string | null;
  token: string;
  /** The one line outside its room that it may speak with: the one that answered the code. */
  door: Line | null;
  messages: Allowance;
  bytes: Allowance;
  dropped: Allowance;
  heardAt: number;
  cancelWatch: Cancel | null;
}

function allowancesOf({ messages, bytes }: (typeof LIMITS)[keyof typeof LIMITS]): Pick<Line, 'messages' | 'bytes'> {
  return { messages: new Allowance(messages[0], messages[1]), bytes: new Allowance(bytes[0], bytes[1]) };
}

/** The server's side of the relay: it passes sealed packets between the members of a room, and keeps none. */
export class RelayHub {
  private readonly lines = new Map<number, Line>();
  /** By room and address. */
  private readonly members = new Map<string, Line>();
  /** Those who answer each code, the earliest first. */
  private readonly doors = new Map<string, Set<Line>>();
  private latestLine = 0;

  constructor(private readonly clock: Clock) {}

  connect(code: string, socket: RelaySocket, guesses: Guesses): RelayListener {
    this.latestLine = (this.latestLine + 1) >>> 0;
    const line: Line = {
      number: this.latestLine,
      code,
      socket,
      guesses,
      room: null,
      name: null,
      token: '',
      door: null,
      ...allowancesOf(LIMITS.newcomer),
      dropped: new Allowance(...DROPPED),
      heardAt: this.clock.now(),
      cancelWatch: null,
    };
    this.lines.set(line.number, line);
    this.watch(line);
    return { receive: (message) => this.receive(line, message), closed: () => this.remove(line) };
  }

  private receive(line: Line, message: RelayMessage): void {
    if (!this.lines.has(line.number)) return;
    const now = (line.heardAt = this.clock.now());
    if (message.length > MOST_MESSAGE_BYTES) return this.hangUp(line);
    if (!line.messages.spend(now) || !line.bytes.spend(now, message.length)) {
      if (!line.dropped.spend(now)) this.hangUp(line);
    } else if (typeof message === 'string') {
      const request = parseJson(requestSchema, message, MOST_REQUEST_LENGTH);
      if (request) this.answer(line, request);
      else this.hangUp(line);
    } else if (message.length > LINE_BYTES) {
      this.carry(line, numberAt(message, 0), message.subarray(LINE_BYTES));
    } else {
      this.hangUp(line);
    }
  }

  private carry(from: Line, number: number, packet: Uint8Array): void {
    const to = this.lines.get(number);
    const isAllowed = to && ((from.room !== null && from.room === to.room) || from.door === to || to.door === from);
    if (isAllowed) to.socket.send(withNumber(from.number, packet));
    else this.reply(from, { type: 'gone', line: number });
  }

  private answer(line: Line, request: Request): void {
    if (request.type === 'join') return this.join(line, request);
    if (request.type === 'ping') return this.reply(line, { type: 'pong' });
    const found =
      request.address === codeAddress(line.code)
        ? this.callCode(line)
        : this.members.get(`${line.room} ${request.address}`);
    this.reply(line, { type: 'found', call: request.call, line: found?.number ?? null });
  }

  /** Said again whenever the phone's role changes. Its room and address are those it first showed with a key. */
  private join(line: Line, { address, token, key, answersCode }: Extract<Request, { type: 'join' }>): void {
    if (line.room === null && key !== null) {
      const room = JSON.stringify([line.code, key]);
      const name = `${room} ${address}`;
      const holder = this.members.get(name);
      if (holder && holder.token !== token) return this.hangUp(line, 'taken');
      if (holder) this.hangUp(holder, 'evicted');
      this.members.set(name, Object.assign(line, { room, name, token }, allowancesOf(LIMITS.member)));
    }
    if (!answersCode || line.room === null) this.closeDoor(line);
    else if (line.guesses.mayAnswer()) this.doors.set(line.code, (this.doors.get(line.code) ?? new Set()).add(line));
    this.reply(line, { type: 'joined' });
  }

  /** Of two rooms with one code the earlier gets the newcomers, and of its answerers the one last heard from. */
  private callCode(caller: Line): Line | undefined {
    const doors = [...(this.doors.get(caller.code) ?? [])].filter((door) => door !== caller);
    const room = caller.room ?? doors[0]?.room;
    const [door] = doors.filter((each) => each.room === room).sort((one, other) => other.heardAt - one.heardAt);
    if (caller.room !== null) return door;
    if (!caller.guesses.mayCall(door !== undefined)) return undefined;
    caller.door = door ?? null;
    return door;
  }

  private closeDoor(line: Line): void {
    const doors = this.doors.get(line.code);
    if (doors?.delete(line) && doors.size === 0) this.doors.delete(line.code);
  }

  private reply(line: Line, reply: Reply): void {
    line.socket.send(JSON.stringify(reply));
  }

  private watch(line: Line): void {
    const left = line.heardAt + IDLE_AFTER - this.clock.now();
    if (left > 0) line.cancelWatch = this.clock.after(left, () => this.watch(line));
    else this.hangUp(line);
  }

  private hangUp(line: Line, lastWord?: 'taken' | 'evicted'): void {
    if (lastWord) this.reply(line, { type: lastWord });
    this.remove(line);
    line.socket.close();
  }

  private remove(line: Line): void {
    if (!this.lines.delete(line.number)) return;
    line.cancelWatch?.();
    line.door = null;
    this.closeDoor(line);
    if (line.name !== null) this.members.delete(line.name);
  }
}
