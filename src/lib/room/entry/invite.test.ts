import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseIceServer } from '../../net/ice';
import { AUTOMATIC_NETWORK, parseBroker, PUBLIC_NETWORK, resolveNetwork, withInvite } from '../../net/network';
import { makeInvite, parseInvite } from './invite';

const SECRET = '0123456789abcdef01234567';
const NETWORK = {
  broker: 'https://club.example:9000/peers?key=abc',
  ice: ['stun:club.example:3478', 'turn:us&er:비밀=w+d@club.example:3478?transport=tcp'],
  relayOnly: true,
};

describe('a code', () => {
  it.each([
    '48271906',
    ' 4827 1906\r\n',
    '4827-1906',
    '4827 – 1906',
    '４８２７　１９０６',
    '\ufeff48 27 19 06',
    'Join my table at 7, code 4827 1906!',
    'http://192.168.0.12:8080/#/room/48271906',
  ])('is read from %j', (text) => {
    expect(parseInvite(text)).toEqual({ ok: true, value: { code: '48271906', network: null } });
  });

  it.each([
    ['4827 190', 'problem_room_code_length'],
    ['482719061', 'problem_room_code_length'],
    ['', 'problem_room_not_a_code'],
    ['48271906 or 11112222', 'problem_room_not_a_code'],
    ['48271906'.padEnd(5000), 'problem_room_not_a_code'],
    [makeInvite('', '48271906', SECRET, { ...NETWORK, broker: 'javascript://x' }), 'problem_room_damaged_invite'],
    [makeInvite('', '48271906', SECRET, { ...NETWORK, ice: ['turn:club.example'] }), 'problem_room_damaged_invite'],
    [makeInvite('', '48271906', SECRET, NETWORK).split('?')[0].slice(0, -9), 'problem_room_damaged_invite'],
  ])('is not read from bad text %#', (text, key) => {
    expect(parseInvite(text)).toMatchObject({ ok: false, problem: { key } });
  });
});

describe('an invite', () => {
  it('keeps its data in the fragment, and is read from a whole message', () => {
    const link = makeInvite('https://example.test/app/', '48271906', SECRET, NETWORK);
    expect([new URL(link).search, decodeURIComponent(link)]).toEqual(['', link]);
    const message = `Play with me! Code 4827 1906 (${link}).`;
    expect(parseInvite(message)).toEqual({ ok: true, value: { code: '48271906', network: NETWORK, secret: SECRET } });
  });

  it.each([
    [`#/join/48271906?key=${SECRET}`, SECRET],
    [`#/JOIN/48271906?KEY=${SECRET.toUpperCase()}와요`, SECRET],
    [`#/join/48271906?lang=ko&key=${SECRET}&from=chat`, SECRET],
    [`#/join/48271906?key=${SECRET.slice(1)}`, undefined],
    [`#/join/48271906 and ?key=${SECRET}`, undefined],
    ['#/join/48271906', undefined],
  ])('finds the secret, if it is whole, in %s', (link, secret) => {
    expect(parseInvite(link)).toEqual({ ok: true, value: { code: '48271906', network: AUTOMATIC_NETWORK, secret } });
  });

  it("names the broker, and leaves the joiner's own TURN server in use", () => {
    const own = { broker: 'mine.example', ice: ['turn:a:b@mine.example'], relayOnly: false };
    expect(withInvite(own, AUTOMATIC_NETWORK)).toEqual({ ...own, broker: null });
  });

  it('is refused or read, whatever the text', () => {
    const text = fc.tuple(fc.constantFrom('', '#/join/48271906', '#/join/48271906/'), fc.string());
    fc.assert(
      fc.property(text, ([start, rest]) => {
        const invite = parseInvite(start + rest);
        if (!invite.ok) return invite.problem.key.startsWith('problem_room_');
        return (
          /^\d{8}$/.test(invite.value.code) && resolveNetwork(invite.value.network ?? NETWORK, PUBLIC_NETWORK) !== null
        );
      }),
    );
  });
});

describe('network settings', () => {
  it('read a broker with or without its scheme', () => {
    expect(parseBroker(' Club.Example ')).toEqual({
      host: 'club.example',
      port: 443,
      path: '/',
      secure: true,
      key: 'peerjs',
    });
    expect(parseBroker('ws://10.0.0.2:9000/a')).toMatchObject({ port: 9000, path: '/a/', secure: false });
    expect(parseBroker('wss://club.example')).toMatchObject({ port: 443, secure: true });
  });

  it('refuse ICE servers that a browser would throw on', () => {
    const bad = ['turn:club.example', 'stun:a:b@club.example', 'stun:club.example:70000', 'stun:x?transport=tcp', 'x'];
    expect(bad.map(parseIceServer)).toEqual(bad.map(() => null));
  });

  it('use public STUN servers only with the public broker', () => {
    expect(resolveNetwork(AUTOMATIC_NETWORK, PUBLIC_NETWORK)!.iceServers).toHaveLength(2);
    expect(resolveNetwork({ ...AUTOMATIC_NETWORK, broker: 'club.example' }, PUBLIC_NETWORK)!.iceServers).toEqual([]);
  });
});
