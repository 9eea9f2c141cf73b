import { on, once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import decodeQR from 'qr/decode.js';
import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { codeAddress, codeAt, deviceAddress, spareCodeAddress } from '../../lib/net/address';
import { withNumber } from '../../lib/net/routes/packets';
import { addressesOf, makeBanner } from './addresses';
import { parseServeFlags, type ServeFlags } from './flags';
import { GuessLimit } from './guesses';
import { callerBehind } from './proxies';
import { type RunningServer, startServer } from './server';

const HOST = '127.0.0.1';
const folder = mkdtempSync(join(tmpdir(), 'pocket-table-'));
const site = join(folder, 'site');
mkdirSync(site);
writeFileSync(join(site, 'index.html'), 'the app');
writeFileSync(join(site, '.hidden'), 'secret');
writeFileSync(join(folder, 'outside.txt'), 'secret');
writeFileSync(join(folder, 'site-beside.txt'), 'secret');

let server: RunningServer;
beforeEach(async () => {
  server = await startServer({ site, host: HOST, ice: ['stun:127.0.0.1:3478'] });
});
afterEach(() => server.stop());
afterAll(() => rmSync(folder, { recursive: true }));

const get = (path: string) => fetch(`http://${HOST}:${server.port}${path}`);

/** Sends bytes as they are, since fetch would tidy them. */
async function sendRaw(request: string) {
  const socket = connect(server.port, HOST).on('error', () => {});
  let answer = '';
  socket.on('data', (data) => (answer += data)).write(request);
  await new Promise((closed) => socket.on('close', closed));
  return answer;
}

const rawGet = (path: string, headers = '') =>
  sendRaw(`GET ${path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n${headers}\r\n`);

async function register(id: string, token = 'token', localAddress = HOST) {
  const socket = new WebSocket(`ws://${HOST}:${server.port}/peerjs?key=peerjs&id=${id}&token=${token}`, {
    localAddress,
  });
  const signals: { type: string; src?: string }[] = [];
  socket.on('message', (data) => signals.push(JSON.parse(String(data))));
  await once(socket, 'open');
  const send = (signal: unknown) => socket.send(typeof signal === 'string' ? signal : JSON.stringify(signal));
  const hears = (type: string) =>
    vi.waitFor(() => expect(signals.map((signal) => signal.type)).toContain(type), 10_000);
  return { socket, signals, send, hears };
}

describe('files', () => {
  it('serves the app, and says which ICE servers rooms should use', async () => {
    expect(await (await get('/')).text()).toBe('the app');
    expect(await (await get('/network.json')).json()).toEqual({ pocketTable: 1, ice: ['stun:127.0.0.1:3478'] });
  });

  it.each([
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/..%2foutside.txt',
    '/..%5coutside.txt',
    '/../site-beside.txt',
    '/.hidden',
    '/%2ehidden',
    `/${folder}/outside.txt`,
    '/index.html%00',
    '/%E0%A4%A/id',
    '/peerjs/peers',
  ])('gives nothing away at %s', async (path) => {
    const answer = await rawGet(path);
    expect(answer).toMatch(/^HTTP\/1.1 40[014] /);
    expect(answer).not.toMatch(/secret|node_modules/);
  });

  it('survives bad requests', async () => {
    expect(await rawGet('/', 'Range: bytes=5-2\r\n')).toContain('the app');
    expect(await rawGet('/', `Cookie: ${'x'.repeat(20_000)}\r\n`)).toMatch(/^HTTP\/1.1 431/);
    expect(await sendRaw('\u0000\u0001 nonsense\r\n\r\n')).toMatch(/^HTTP\/1.1 400/);
    expect(await sendRaw('GET /network.json HTTP/1.0\r\n\r\n')).toMatch(/^HTTP\/1.1 200/);
    expect(await sendRaw('PUT / HTTP/1.0\r\n\r\n')).toMatch(/^HTTP\/1.1 405/);
    expect(await sendRaw('GET //[ HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n')).toMatch(
      /^HTTP\/1.1 400/,
    );
    await fc.assert(fc.asyncProperty(fc.string(), async (path) => /^HTTP\/1.1 [24]0\d/.test(await rawGet(`/${path}`))));
  });

  it('still answers with 1,000 connections open, half of them at the broker', async () => {
    const idle = Array.from({ length: 500 }, () => connect(server.port, HOST).on('error', () => {}));
    await Promise.all(idle.map((socket) => once(socket, 'connect')));
    const clients = await Promise.all(Array.from({ length: 500 }, (_, index) => register(`client-${index}`)));
    clients[0].send({ type: 'OFFER', dst: 'client-499' });
    await clients[499].hears('OFFER');
    expect(await (await get('/')).text()).toBe('the app');
    for (const socket of idle) socket.destroy();
  });
});

describe('the broker', () => {
  it('gives a name to the same token at once, and to no other', async () => {
    const address = codeAddress('48271906');
    const [frozen, caller] = [await register(address), await register('caller')];
    await (await register(address, 'other')).hears('ID-TAKEN');
    const heir = await register(address);
    caller.send({ type: 'OFFER', dst: address });
    await heir.hears('OFFER');
    expect(heir.signals[0]).toEqual({ type: 'OPEN' });
    expect(frozen.signals).toEqual([{ type: 'OPEN' }]);
  });

  it.each([
    ['not JSON', '{'],
    ['null', 'null'],
    ['addressed to an object', { type: 'OFFER', dst: { toString: 1 } }],
    ['too deep', `{"type":"OFFER","dst":"bystander","payload":${'['.repeat(8000)}${']'.repeat(8000)}}`],
    ['too large', { type: 'OFFER', dst: 'bystander', payload: 'x'.repeat(20_000) }],
  ])('hangs up on a signal that is %s, and on nobody else', async (_kind, signal) => {
    const [bystander, sender] = [await register('bystander'), await register('sender')];
    sender.send(signal);
    await once(sender.socket, 'close');
    bystander.send({ type: 'LEAVE', dst: 'bystander' });
    await bystander.hears('LEAVE');
    expect(bystander.signals).toHaveLength(2);
  });

  it('hangs up on a flood', async () => {
    const sender = await register('sender');
    for (let count = 0; count < 5000; count++) sender.send({ type: 'HEARTBEAT' });
    expect((await once(sender.socket, 'close'))[0]).toBe(1008);
  });

  // Only Linux has a second loopback address to guess from.
  it.runIf(process.platform === 'linux')(
    'hides a room from someone who has guessed too often, whether they call or register',
    async () => {
      const address = codeAddress('48271906');
      const holder = await register(address);
      const [guesser, friend] = [await register('guesser', 'token', '127.0.0.2'), await register('friend')];
      vi.spyOn(performance, 'now').mockReturnValue(performance.now());
      for (let guess = 0; guess < 30; guess++) guesser.send({ type: 'OFFER', dst: codeAddress(`000000${guess + 10}`) });
      guesser.send({ type: 'OFFER', dst: address });
      await vi.waitFor(() => expect(guesser.signals).toContainEqual({ type: 'EXPIRE', src: address }), 10_000);
      await expect(register(address, 'guess', '127.0.0.2')).rejects.toThrow('429');
      vi.restoreAllMocks();

      friend.send({ type: 'OFFER', dst: address });
      await holder.hears('OFFER');
      expect(holder.signals.map(({ src }) => src)).toEqual([undefined, 'friend']);
    },
  );

  it('charges nothing for opening rooms and joining them, from one address', async () => {
    vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    const caller = await register('caller');
    const holders = [];
    for (let code = 10_000_000; code < 10_000_080; code++) {
      holders.push(await register(codeAddress(String(code))));
      caller.send({ type: 'OFFER', dst: codeAddress(String(code)) });
    }
    await Promise.all(holders.map(({ hears }) => hears('OFFER')));
    caller.send({ type: 'OFFER', dst: codeAddress('48271906') });
    const late = await register(codeAddress('48271906'));
    await late.hears('OFFER');
    vi.restoreAllMocks();
    expect(caller.signals).toEqual([{ type: 'OPEN' }]);
  });

  it('allows thirty misses at once and then one each two seconds, for each network', () => {
    const limit = new GuessLimit();
    const tries = (address: string, from: number, now: number, exists = false) =>
      Array.from({ length: 50 }, (_, index) => limit.mayTry(address, String(from + index), exists, now)).filter(Boolean)
        .length;
    expect(tries('2001:db8::1', 500, 0, true)).toBe(50);
    expect(tries('2001:db8::1', 0, 0)).toBe(30);
    expect(tries('2001:db8:0:0:5::2', 100, 0)).toBe(0);
    expect(tries('2001:db8::1', 600, 0, true)).toBe(0);
    expect(tries('2001:db8::1', 0, 0)).toBe(30);
    expect(tries('2001:db8::1', 200, 10_000)).toBe(5);
    expect(tries('::ffff:192.0.2.1', 0, 10_000)).toBe(30);
    expect([spareCodeAddress('48271906', 2), 'caller'].map(codeAt)).toEqual(['48271906', null]);
  });

  it('does not let the opening of rooms become a way to guess without end', () => {
    const limit = new GuessLimit();
    const opened = Array.from({ length: 700 }, (_, code) => limit.mayOpen('192.0.2.1', String(code), false, 0));
    expect(opened.filter(Boolean)).toHaveLength(600);
    expect(limit.mayOpen('192.0.2.1', 'in use', true, 0)).toBe(false);
  });
});

describe('the relay', () => {
  const CODE = '48271906';

  async function join(address: string, key: string | null, { code = CODE, answersCode = false, token = 't' } = {}) {
    const socket = new WebSocket(`ws://${HOST}:${server.port}/relay?id=${codeAddress(code)}`);
    const packets: string[] = [];
    socket.on('message', (data: Buffer, isBinary) => isBinary && packets.push(String(data.subarray(4))));
    await once(socket, 'open');
    const ask = async (request: object | Uint8Array) => {
      socket.send(request instanceof Uint8Array ? request : JSON.stringify(request));
      for await (const [data, isBinary] of on(socket, 'message')) if (!isBinary) return JSON.parse(String(data));
    };
    const joined = await ask({ type: 'join', address, token, key, answersCode });
    const call = async (to: string): Promise<number> => (await ask({ type: 'call', call: 1, address: to })).line;
    return { socket, packets, joined, ask, call };
  }
  const packet = (line: number, text: string) => withNumber(line, Buffer.from(text));

  it('is offered to phones, unless it is turned off', async () => {
    const phone = await register(deviceAddress(CODE, 'a'));
    await phone.hears('OPEN');
    expect(phone.signals).toEqual([{ type: 'RELAY' }, { type: 'OPEN' }]);
    await server.stop();
    const { relay } = parseServeFlags(['--no-relay'], {}) as ServeFlags;
    server = await startServer({ site, host: HOST, relay });
    const other = await register(deviceAddress(CODE, 'a'));
    await other.hears('OPEN');
    expect(other.signals).toEqual([{ type: 'OPEN' }]);
    await expect(join('a', 'key')).rejects.toThrow('400');
  });

  it('carries between the members of a room, and from a newcomer only to who answers the code', async () => {
    const [door, member] = [await join('door', 'key', { answersCode: true }), await join('member', 'key')];
    const [toDoor, toMember] = [await member.call('door'), await door.call('member')];
    const newcomer = await join('new', null);
    for (const outsider of [newcomer, await join('x', 'guess'), await join('x', 'key', { code: '11112222' })]) {
      expect(await outsider.call('member')).toBeNull();
      for (const line of [toDoor, toMember])
        expect(await outsider.ask(packet(line, 'no'))).toEqual({ type: 'gone', line });
    }
    expect(await newcomer.call(codeAddress(CODE))).toBe(toDoor);
    expect((await newcomer.ask(packet(toMember, 'no'))).type).toBe('gone');
    newcomer.socket.send(packet(toDoor, 'knock'));
    door.socket.send(packet(toMember, 'card'));
    await vi.waitFor(() => expect([door.packets, member.packets]).toEqual([['knock'], ['card']]));
  });

  it("gives a member's address back to its token, and to no other", async () => {
    const first = await join('a', 'key');
    expect((await join('a', 'key', { token: 'other' })).joined).toEqual({ type: 'taken' });
    const closed = once(first.socket, 'close');
    expect((await join('a', 'key')).joined).toEqual({ type: 'joined' });
    await closed;
  });

  it('counts wrong codes as the broker does', async () => {
    await join('door', 'key', { answersCode: true });
    vi.spyOn(performance, 'now').mockReturnValue(performance.now());
    const limit = vi.spyOn(GuessLimit.prototype, 'mayTry');
    for (let code = 10_000_000; code < 10_000_031; code++) {
      await (await join('x', null, { code: String(code) })).call(codeAddress(String(code)));
    }
    const allowed = limit.mock.results.map(({ value }) => value);
    vi.restoreAllMocks();
    expect(allowed).toEqual([...Array(30).fill(true), false]);
  });

  it.each([
    ['not JSON', ['{']],
    ['of no known type', ['{"type":"store"}']],
    ['too short', [new Uint8Array(3)]],
    ['too large', [new Uint8Array(130_000)]],
    ['a flood', Array(6000).fill('{"type":"ping"}')],
  ])('hangs up on what is %s', async (_kind, messages) => {
    const [sender, bystander] = [await join('a', 'key'), await join('b', 'key')];
    for (const message of messages) sender.socket.send(message);
    expect([1008, 1009]).toContain((await once(sender.socket, 'close'))[0]);
    expect(await bystander.ask({ type: 'ping' })).toEqual({ type: 'pong' });
  });
});

describe('proxies', () => {
  const callerOf = (proxies: string[], remoteAddress: string | undefined, forwarded?: string) =>
    callerBehind(proxies)({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } } as never);

  it.each([
    [[], '127.0.0.1', '192.0.2.1', '127.0.0.1'],
    [['127.0.0.0/8'], '::ffff:127.0.0.1', '192.0.2.1', '192.0.2.1'],
    [['127.0.0.0/8'], '192.0.2.9', '192.0.2.1', '192.0.2.9'],
    [['127.0.0.0/8'], '127.0.0.1', '192.0.2.1, 192.0.2.2', '192.0.2.2'],
    [['::1', '10.0.0.0/8'], '::1', '192.0.2.1, 192.0.2.2:4711,10.1.1.1', '192.0.2.2'],
    [['::1'], '::1', '[2001:db8::1]:4711', '2001:db8::1'],
    [['::1'], '::1', '192.0.2.1, unknown', '::1'],
    [['::1'], '::1', undefined, '::1'],
    [['::1'], undefined, '192.0.2.1', ''],
    [['::1', '10.0.0.0/8'], '::1', '192.0.2.1, 10.1.1.1:4711', '192.0.2.1'],
    [['::1', '10.0.0.0/8'], '::1', '192.0.2.1, 167772161', '::1'],
    [['0.0.0.0/0'], '::ffff:203.0.113.1', '192.0.2.1, 10.1.1.1', '192.0.2.1'],
    [['0.0.0.0/0'], '2001:db8::1', '192.0.2.1', '2001:db8::1'],
    [['::/0'], 'fd00::1', '192.0.2.1, 10.1.1.1', '192.0.2.1'],
  ])('trusting %j, takes a call from %s for "%s" as from %s', (proxies, address, forwarded, caller) => {
    expect(callerOf(proxies, address, forwarded)).toBe(caller);
  });

  it('believes nothing that a caller wrote before the proxy', () => {
    fc.assert(fc.property(fc.string(), (own) => callerOf(['::1'], '::1', `${own}, 192.0.2.1`) === '192.0.2.1'));
  });

  it('trusts this computer, unless it is given addresses', () => {
    const proxiesOf = (...args: string[]) => (parseServeFlags(args, {}) as ServeFlags).proxies;
    expect(proxiesOf()).toEqual([]);
    expect(proxiesOf('--trust-proxy', '--port', '1')).toEqual(['127.0.0.0/8', '::1']);
    expect(proxiesOf('--trust-proxy', '10.0.0.0/8, fd00::1', '--trust-proxy=::1')).toEqual([
      '10.0.0.0/8',
      'fd00::1',
      '::1',
    ]);
  });
});

describe('the command', () => {
  it('takes its port from the flag, else from PORT', () => {
    expect(parseServeFlags(['--port', '９０００'], { PORT: '7000' })).toMatchObject({ port: 9000 });
    expect(parseServeFlags(['--stun=a.example:3478', '--turn', 'me:pw@a.example'], { PORT: ' 7000\r' })).toMatchObject({
      port: 7000,
      ice: ['stun:a.example:3478', 'turn:me:pw@a.example'],
    });
  });

  it.each([
    [['--prot', '1'], '--prot'],
    [['--port'], '--port'],
    [['--port', '70000'], '70000'],
    [['--turn', 'a.example'], 'a.example'],
    [['--cert', '--key', 'key.pem'], '--cert'],
    [['--trust-proxy', '10.0.0.0/33'], '10.0.0.0/33'],
    [['--trust-proxy=yes'], 'yes'],
    [['--trust-proxy=8080'], '8080'],
    [['--turn-lifetime', '1'], '1'],
    [['now'], 'now'],
  ])('names what is wrong with %j in one line', (args, culprit) => {
    expect(parseServeFlags(args, {})).toMatch(new RegExp(`^.*"${culprit}".*$`));
  });

  it('reads any arguments as flags or as one line of complaint', () => {
    const names = ['--port', '--cert', '--key', '--trust-proxy', '--turn', '--stun', '--turn-lifetime', '--'];
    fc.assert(
      fc.property(fc.array(fc.oneof(fc.constantFrom(...names), fc.string(), fc.ipV4())), (args) => {
        const flags = parseServeFlags(args, { TURN_SECRET: 'secret' });
        return typeof flags === 'string' ? !flags.includes('\n') : Number.isInteger(flags.port);
      }),
    );
  });

  it('cannot take a port that is in use', async () => {
    await expect(startServer({ site, host: HOST, port: server.port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });

  it('sends phones to the name in its certificate', () => {
    expect(addressesOf(8443, '::', ['localhost', 'cards.example']).lan).toEqual(['https://cards.example:8443/']);
    expect(addressesOf(8443, '192.0.2.7', []).lan).toEqual(['https://192.0.2.7:8443/']);
    expect(addressesOf(8443, '127.0.0.1', ['cards.example']).lan).toEqual([]);
  });

  it('prints a QR code that reads as the LAN address', () => {
    const lan = 'http://192.0.2.7:8080/';
    const rows = makeBanner({ local: 'http://localhost:8080/', lan: [lan] })
      .split('\n')
      .filter((line) => /^[█▀▄]/.test(line));
    const scale = 6;
    const [width, height] = [rows[0].length * scale, rows.length * 2 * scale];
    const data = Uint8Array.from({ length: width * height * 4 }, (_, byte) => {
      const [x, y] = [(byte >> 2) % width, Math.floor((byte >> 2) / width)].map((at) => Math.floor(at / scale));
      return byte % 4 === 3 || (y % 2 ? '█▄' : '█▀').includes(rows[y >> 1][x]) ? 255 : 0;
    });
    expect(decodeQR({ width, height, data })).toBe(lan);
  });
});
