import { execFileSync, spawnSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { readCertificate } from '../src/cli/server/certificate';
import { parseIceServer } from '../src/lib/net/ice';
import { makeCertificate, spawnServe } from './support/serve';

// These run the built command, so `npm run build` comes first.
const env = { ...process.env, LC_ALL: 'C' };
const folder = mkdtempSync(join(tmpdir(), 'pocket-table-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [first, second] = [makeCertificate(folder, 'first'), makeCertificate(folder, 'second')];

async function serve(...flags: string[]) {
  const server = await spawnServe(flags, { env });
  onTestFinished(() => void server.process.kill());
  return server;
}

const statusOf = (url: string, trusted: string) =>
  once(get(url, { ca: readFileSync(trusted), agent: false }), 'response').then(([reply]) => reply.resume().statusCode);

it('speaks HTTPS, takes up a renewed certificate, and stops with connections open', async () => {
  const live = makeCertificate(folder, 'live');
  const server = await serve('--cert', live.cert, '--key', live.key);
  expect(await statusOf(`${server.url}health`, live.cert)).toBe(200);
  const address = `wss://127.0.0.1:${server.port}/peerjs?key=peerjs&id=phone&token=token`;
  const phone = new WebSocket(address, { ca: readFileSync(live.cert) });
  expect(String((await once(phone, 'message'))[0])).toContain('OPEN');

  copyFileSync(second.cert, live.cert);
  await vi.waitFor(() => expect(server.output.stderr).toContain('earlier certificate stays'), 20_000);
  copyFileSync(second.key, live.key);
  await vi.waitFor(async () => expect(await statusOf(server.url, second.cert)).toBe(200), 20_000);

  const mute = connect(server.port, '127.0.0.1').on('error', () => {});
  await once(mute, 'connect');
  const goodbye = once(phone, 'close');
  expect(await server.stop('SIGINT')).toBe(0);
  expect((await goodbye)[0]).toBe(1001);
});

it('names the file at fault in a certificate', () => {
  const locked = join(folder, 'locked.key');
  execFileSync('openssl', ['pkey', '-in', first.key, '-aes128', '-passout', 'pass:word', '-out', locked]);
  for (const [cert, key, complaint] of [
    ['missing.pem', first.key, 'missing.pem: no such file'],
    [first.cert, folder, 'is a folder'],
    [first.key, first.cert, 'first.key: holds no PEM certificate'],
    [first.cert, first.cert, 'first.crt: holds no PEM private key'],
    [first.cert, locked, 'locked.key: the key has a passphrase'],
    [first.cert, second.key, 'second.key does not belong'],
  ]) {
    expect(() => readCertificate({ cert, key })).toThrow(complaint);
  }
  const both = join(folder, 'both.pem');
  writeFileSync(both, `\uFEFF${readFileSync(first.cert)}${readFileSync(first.key)}`.replaceAll('\n', '\r\n'));
  expect(readCertificate({ cert: both, key: both }).expires.getTime()).toBeGreaterThan(Date.now());
});

it('hands out TURN passwords that expire, never the secret, and refuses a second server its port', async () => {
  const file = join(folder, 'secret');
  writeFileSync(file, '\uFEFFopen sesame\r\n');
  const server = await serve('--turn', '127.0.0.1:9', '--turn-secret-file', file, '--turn-lifetime', '600');
  const before = Math.floor(Date.now() / 1000);
  const text = await (await fetch(`${server.url}network.json`)).text();
  const { ice, lifetime } = JSON.parse(text);
  const { urls, username, credential } = parseIceServer(ice[0])!;
  expect({ urls, lifetime }).toEqual({ urls: 'turn:127.0.0.1:9', lifetime: 600 });
  expect(parseInt(username!) - 600).toBeGreaterThanOrEqual(before);
  expect(parseInt(username!) - 600).toBeLessThanOrEqual(Date.now() / 1000);
  expect(credential).toBe(createHmac('sha1', 'open sesame').update(username!).digest('base64'));
  expect(text + server.output.stdout).not.toContain('sesame');

  for (const [flags, complaint] of [
    [['--port', String(server.port)], 'is in use'],
    [['--cert', first.cert], 'go together'],
    [['--cert', first.cert, '--key', second.key], 'does not belong'],
    [['--turn', '127.0.0.1:9', '--turn-secret-file', first.key], 'on one line'],
  ] as const) {
    const args = ['bin/pocket-table.js', 'serve', '--host', '127.0.0.1', ...flags];
    const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8', timeout: 60_000 });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(`^.*${complaint}.*\n$`) });
  }
  expect(await server.stop()).toBe(0);
});
