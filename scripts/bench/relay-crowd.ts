// Fills a server with relayed tables of five, and says when they are all playing. When told to stop, it reports how
// long their moves took. It runs as a child of the benchmark.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { codeAddress, deviceAddress, spareCodeAddress } from '../../src/lib/net/address';
import { HEARTBEAT_EVERY } from '../../src/lib/net/link/pulse';
import { LINE_BYTES } from '../../src/lib/net/relay/protocol';
import { numberAt, withNumber } from '../../src/lib/net/routes/packets';
import { SPARE_ADDRESSES } from '../../src/lib/room/entry/spare-address';
import { register } from './broker';

const SEATS = 5;
const MOVE_EVERY = 2000;
/** A majority of five, less the host. */
const ACKS_NEEDED = 2;
/** Sealed, as in a hand of Mighty. The first byte tells them apart. */
const [BEAT, MOVE, COPY, ACK, UPDATE] = [140, 140, 1300, 130, 1100].map((bytes, kind) =>
  new Uint8Array(bytes).fill(kind),
);

const [site, tables] = [process.argv[2], Number(process.argv[3])];
const moveTimes: number[] = [];

async function ask(socket: WebSocket, request: object): Promise<{ line: number }> {
  socket.send(JSON.stringify(request));
  return JSON.parse(String((await once(socket, 'message'))[0]));
}

/** A phone's sockets at the broker, which lie idle, and at the relay. */
async function seat(code: string, place: number): Promise<WebSocket> {
  const door = place === 0 ? codeAddress(code) : SPARE_ADDRESSES.includes(place) && spareCodeAddress(code, place);
  for (const address of [deviceAddress(code, String(place)), ...(door ? [door] : [])]) await register(site, address);
  const socket = new WebSocket(`${site}relay?id=${codeAddress(code)}`);
  await once(socket, 'open');
  await ask(socket, { type: 'join', address: String(place), token: 'token', key: 'key', answersCode: false });
  return socket;
}

/** Gives the way to set it playing. */
async function openTable(code: string): Promise<() => void> {
  const phones = await Promise.all(Array.from({ length: SEATS }, (_, place) => seat(code, place)));
  const lines: number[] = [];
  while (lines.length < SEATS) {
    lines.push((await ask(phones[0], { type: 'call', call: 1, address: String(lines.length) })).line);
  }
  const toOthers = (place: number, packet: Uint8Array): void =>
    lines.forEach((line, other) => other !== place && phones[place].send(withNumber(line, packet)));
  let move = { at: 0, acks: 0, updates: 0 };
  phones.forEach((phone, place) =>
    phone.on('message', (data: Buffer) => {
      const kind = data[LINE_BYTES];
      if (kind === MOVE[0]) toOthers(place, COPY);
      else if (kind === COPY[0]) phone.send(withNumber(numberAt(data, 0), ACK));
      else if (kind === ACK[0] && ++move.acks === ACKS_NEEDED) toOthers(place, UPDATE);
      else if (kind === UPDATE[0] && ++move.updates === SEATS - 1) moveTimes.push(performance.now() - move.at);
    }),
  );
  const every = (period: number, action: () => void): unknown =>
    setTimeout(() => setInterval(action, period), Math.random() * period);
  return () => {
    for (const place of phones.keys()) every(HEARTBEAT_EVERY, () => toOthers(place, BEAT));
    every(MOVE_EVERY, () => {
      move = { at: performance.now(), acks: 0, updates: 0 };
      phones[1].send(withNumber(lines[0], MOVE));
    });
  };
}

const starts: (() => void)[] = [];
while (starts.length < tables) starts.push(await openTable(String(10_000_000 + starts.length)));
for (const start of starts) start();
await sleep(3 * MOVE_EVERY);
moveTimes.length = 0;
process.on('message', () => process.send?.(moveTimes.splice(0)));
process.on('disconnect', () => process.exit());
process.send?.('playing');
