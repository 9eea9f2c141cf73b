import { bytesToHex } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeWorld } from '../../../../tests/support/net-world';
import { curve25519 } from '../identity';
import { MOST_FRAME_LENGTH } from '../link/frames';
import { MOST_CARRIER_FRAME_LENGTH } from './carrier-frames';
import { type DataPacket, makePacket, MOST_SEALED_BYTES, parsePacket } from './packets';
import { Tunnel } from './tunnel';

const { identity } = makeWorld(1, curve25519).boot('a').services;

function dig() {
  const keys = [identity.oneTime(), identity.oneTime()];
  return keys.map((own, index) => {
    const [sent, got]: [DataPacket[], string[]] = [[], []];
    const tunnel = new Tunnel(
      own,
      keys[1 - index].id,
      { kind: 'server' },
      {
        transmit: (packet) => sent.push(packet),
        closed() {},
      },
    );
    tunnel.listen({ receive: (text) => got.push(text), closed: () => got.push('closed') });
    return { tunnel, sent, got };
  });
}

describe('a tunnel, with real keys', () => {
  it('delivers each text once in any order, and nothing altered, renumbered or sent back', () => {
    const [a, b] = dig();
    for (const text of ['하나', 'two']) a.tunnel.send(text);
    a.tunnel.close();
    const [one, two, goodbye] = a.sent;
    const [, name, , sealed] = one;
    b.tunnel.send('three');
    const wrong: DataPacket[] = [
      ['data', name, 9, sealed],
      ['data', name, 1, sealed.slice(1)],
      ['data', name, 1, new Uint8Array()],
      ...b.sent,
    ];
    for (const packet of [...wrong, two, one, two, goodbye, one]) b.tunnel.receive(packet);
    expect(b.got).toEqual(['two', '하나', 'closed']);
  });

  it('carries the longest frame within its bound, and drops what is past it', () => {
    const [a] = dig();
    a.tunnel.send('x'.repeat(MOST_FRAME_LENGTH));
    a.tunnel.send('x'.repeat(MOST_SEALED_BYTES));
    expect(a.sent).toHaveLength(1);
    expect(
      JSON.stringify([
        'r',
        'from',
        identity.id,
        bytesToHex(makePacket(['data', a.sent[0][1], 1, new Uint8Array(MOST_SEALED_BYTES)])),
      ]).length,
    ).toBeLessThanOrEqual(MOST_CARRIER_FRAME_LENGTH);
  });

  it('is not made with a key that would give a known secret', () => {
    const neutralPoint = '01'.padEnd(64, '0');
    expect(() => new Tunnel(identity, neutralPoint, { kind: 'server' }, { transmit() {}, closed() {} })).toThrow();
  });
});

it('reads any bytes as the packet that is written so, or as none', () => {
  const bytes = fc
    .tuple(fc.nat(3), fc.constantFrom(0, 11, 12, 32, 33, 64, 90))
    .chain(([kind, length]) =>
      fc.uint8Array({ minLength: length, maxLength: length }).map((rest) => Uint8Array.of(kind, ...rest)),
    );
  const kinds = new Set<string | undefined>();
  fc.assert(
    fc.property(bytes, (given) => {
      const packet = parsePacket(given);
      kinds.add(packet?.[0]);
      if (packet) expect(makePacket(packet)).toEqual(given);
    }),
    { numRuns: 500 },
  );
  expect(kinds).toEqual(new Set(['open', 'opened', 'data', undefined]));
});
