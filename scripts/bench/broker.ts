import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { codeAddress } from '../../src/lib/net/address';
import { spawnServe } from '../../tests/support/serve';
import { percentile } from './percentile';

const CROWDS = [200, 2000];
const ROOM_SIZE = 5;
const TIMED_JOINS = 200;
/** As PeerJS sends them. */
const HEARTBEAT_EVERY = 5000;
const DESCRIPTION = 'x'.repeat(600);
const CANDIDATE = 'x'.repeat(250);
const CANDIDATES = 4;

let callers = 0;

/** A phone at the broker, which answers every call. Each has an address of its own, as a proxy would report it. */
export async function register(site: string, id: string): Promise<WebSocket> {
  const headers = { 'X-Forwarded-For': `10.0.${++callers >> 8}.${callers & 255}` };
  const socket = new WebSocket(`${site}peerjs?key=peerjs&id=${id}&token=token`, { headers });
  const heartbeat = setInterval(() => socket.send('{"type":"HEARTBEAT"}'), HEARTBEAT_EVERY);
  socket.on('close', () => clearInterval(heartbeat));
  socket.on('message', (data) => {
    const { type, src } = JSON.parse(String(data));
    if (type === 'OFFER') signal(socket, 'ANSWER', src);
  });
  await once(socket, 'message');
  return socket;
}

function signal(socket: WebSocket, type: 'OFFER' | 'ANSWER', dst: string): void {
  socket.send(JSON.stringify({ type, dst, payload: DESCRIPTION }));
  for (let count = 0; count < CANDIDATES; count++) {
    socket.send(JSON.stringify({ type: 'CANDIDATE', dst, payload: CANDIDATE }));
  }
}

/** The broker's whole part in a join: register, call the room's code, and get its answer and candidates. */
async function join(site: string, id: string, room: number): Promise<WebSocket> {
  const socket = await register(site, id);
  signal(socket, 'OFFER', codeAddress(String(room)));
  let signals = 0;
  await new Promise<void>((resolve, reject) => {
    socket.on('message', (data) => {
      if (String(data).includes('EXPIRE')) reject(new Error(`Room ${room} was not found.`));
      if (++signals === 1 + CANDIDATES) resolve();
    });
  });
  return socket;
}

export function megabytesOf(pid: number | undefined): number {
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) * 1024) / 1e6;
}

async function measure(crowd: number): Promise<Record<string, number>> {
  const server = await spawnServe(['--trust-proxy']);
  try {
    const idle = megabytesOf(server.process.pid);
    const rooms = crowd / ROOM_SIZE;
    for (let room = 0; room < rooms; room++) {
      await register(server.url, codeAddress(String(room)));
      await Promise.all(Array.from({ length: ROOM_SIZE }, (_, seat) => join(server.url, `p${room}-${seat}`, room)));
    }
    await sleep(HEARTBEAT_EVERY);
    const loaded = megabytesOf(server.process.pid);
    const times: number[] = [];
    while (times.length < TIMED_JOINS) {
      const start = performance.now();
      const socket = await join(server.url, `newcomer-${times.length}`, times.length % rooms);
      times.push(performance.now() - start);
      socket.close();
      await sleep(HEARTBEAT_EVERY / TIMED_JOINS);
    }
    return {
      brokerIdleMegabytes: idle,
      [`brokerMegabytesAt${crowd}`]: loaded,
      [`brokerJoinMedianMsAt${crowd}`]: percentile(times, 0.5),
      [`brokerJoinP95MsAt${crowd}`]: percentile(times, 0.95),
    };
  } finally {
    await server.stop();
  }
}

/** `pocket-table serve` in a process of its own, with so many phones in rooms of five. */
export async function benchBroker(): Promise<Record<string, number>> {
  const figures = {};
  for (const crowd of CROWDS) Object.assign(figures, await measure(crowd));
  return figures;
}
