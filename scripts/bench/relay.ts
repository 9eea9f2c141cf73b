import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { spawnServe } from '../../tests/support/serve';
import { megabytesOf } from './broker';
import { percentile } from './percentile';
import { benchRoom } from './room';

const TABLES = 500;
const CROWD_ALONE_FOR = 30_000;

/** WebRTC is tried and finds no path. A string, because tsx would add helpers of its own to a function. */
const NO_PATH = `window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor() { super({ iceTransportPolicy: 'relay' }); }
}`;

/** `pocket-table serve` carries a crowd of tables. Beside them real phones play a hand directly, and one through it. */
export async function benchRelay(browser: Browser): Promise<Record<string, number>> {
  const server = await spawnServe(['--trust-proxy']);
  const quiet = await benchRoom(browser, server.url, NO_PATH);
  const crowd = fork(new URL('relay-crowd.ts', import.meta.url), [server.url, String(TABLES)]);
  try {
    await once(crowd, 'message');
    await sleep(CROWD_ALONE_FOR);
    crowd.send('report');
    const [moves] = (await once(crowd, 'message')) as [number[]];
    const direct = await benchRoom(browser, server.url);
    const relayed = await benchRoom(browser, server.url, NO_PATH);
    return {
      relayedSlowestJoinMs: quiet.slowestJoinMs,
      relayedCardP95Ms: quiet.cardOnAllScreensP95Ms,
      relayMegabytes: megabytesOf(server.process.pid),
      relayMovesPerSecond: moves.length / (CROWD_ALONE_FOR / 1000),
      relayMoveP95Ms: percentile(moves, 0.95),
      loadedDirectCardP95Ms: direct.cardOnAllScreensP95Ms,
      loadedRelayedCardP95Ms: relayed.cardOnAllScreensP95Ms,
      loadedRelayedToDirect: relayed.cardOnAllScreensP95Ms / direct.cardOnAllScreensP95Ms,
    };
  } finally {
    crowd.kill();
    await server.stop();
  }
}
