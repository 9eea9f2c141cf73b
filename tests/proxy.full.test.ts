import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { codeAddress } from '../src/lib/net/address';
import { spawnServe, startProxy } from './support/serve';

it.each([
  ['has an allowance of their own, if the proxy is trusted', ['--trust-proxy', '127.0.0.1'], true],
  ['shares one allowance, if it is not', [], false],
])('behind Caddy, each caller %s', async (_, flags, friendGetsIn) => {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-table-'));
  const server = await spawnServe(flags);
  const proxy = await startProxy(folder, server.port);
  onTestFinished(async () => {
    proxy.stop();
    await server.stop();
    rmSync(folder, { recursive: true });
  });

  let codes = 10_000_000;
  /** How many of so many new codes the broker lets this caller open. The caller claims a new address each time. */
  async function allowed(count: number, localAddress: string, site = proxy.url) {
    const tries = Array.from({ length: count }, async (_, index) => {
      const socket = new WebSocket(`${site}peerjs?key=peerjs&id=${codeAddress(String(codes++))}&token=token`, {
        localAddress,
        ca: readFileSync(proxy.cert),
        headers: { 'X-Forwarded-For': `192.0.2.${index % 256}` },
      });
      return once(socket, 'open').then(Boolean, (error) => (expect(error.message).toContain('429'), false));
    });
    return (await Promise.all(tries)).filter(Boolean).length;
  }

  expect(await allowed(800, '127.0.0.2')).toBeLessThan(700);
  expect((await allowed(100, '127.0.0.3')) === 100).toBe(friendGetsIn);
  expect(await allowed(800, '127.0.0.4', server.url)).toBeLessThan(700);
});
