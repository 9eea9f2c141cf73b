import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeSdp, parseSdp } from '../../net/sdp';
import { makePairingCode, MOST_PASTED_LENGTH, type PairingCode, parsePairingCode } from './pairing-code';

const hexDigits = (length: number) => fc.stringMatching(new RegExp(`^[0-9a-f]{${length}}$`));
const ipv6 = fc.array(hexDigits(4), { minLength: 8, maxLength: 8 }).map((groups) => groups.join(':'));
const candidates = (address: fc.Arbitrary<string>, minLength: number) =>
  fc.array(fc.record({ address, port: fc.integer({ min: 1, max: 65535 }) }), { minLength, maxLength: 2 });
const hidden = fc.uuid().map((name) => `${name}.local`);
const signal = fc.record({
  ufrag: fc.stringMatching(/^[\da-zA-Z+/]{4,16}$/),
  password: fc.stringMatching(/^[\da-zA-Z+/]{22,32}$/),
  fingerprint: hexDigits(64),
  candidates: fc.tuple(candidates(fc.oneof(fc.ipV4(), hidden), 1), candidates(ipv6, 0)).map((lists) => lists.flat()),
});
const code = fc.record({ kind: fc.constantFrom('offer', 'answer'), subject: fc.stringMatching(/^\d{8}$/), signal });

const sample: { text: string; code: PairingCode } = JSON.parse(readFileSync('tests/fixtures/pairing-1.json', 'utf8'));
const problemOf = (text: string) => {
  const parsed = parsePairingCode(text);
  return parsed.ok ? null : parsed.problem.key;
};

describe('a pairing code', () => {
  it('reads as the first release wrote it', () => {
    expect(parsePairingCode(sample.text)).toEqual({ ok: true, value: sample.code });
  });

  it('reads back as it was made, however a chat app or a keyboard has dressed it', () => {
    const dress = fc.constantFrom<(text: string) => string>(
      (text) => text,
      (text) => text.toLowerCase(),
      (text) => `\ufeff${text.replace(/.{7}/g, '$& \r\n\u200b')}`,
      (text) => text.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
      (text) => `My code:\n“${text.replace('-', '–')}”`,
      (text) => `${text} be fast`,
    );
    fc.assert(
      fc.property(code, dress, (value, dressed) => {
        expect(parsePairingCode(dressed(makePairingCode(value)))).toEqual({ ok: true, value });
      }),
    );
  });

  it('is refused as damaged when a digit is changed or missing, or its end is cut off', () => {
    fc.assert(
      fc.property(code, fc.nat(), fc.integer({ min: 1, max: 15 }), (value, place, step) => {
        const text = makePairingCode(value);
        const at = 4 + (place % (text.length - 4));
        const [head, tail] = [text.slice(0, at), text.slice(at + 1)];
        const changed = ((parseInt(text[at], 16) + step) % 16).toString(16);
        for (const damaged of [head + changed + tail, head + tail, head]) {
          expect(problemOf(damaged)).toBe('problem_pair_damaged');
        }
      }),
    );
  });

  it('is never found in anything else', () => {
    const anything = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^PT1-[0-9A-F]{0,400}$/, { size: 'max' }),
    );
    fc.assert(fc.property(anything, (text) => problemOf(text) !== null));
  });

  it('names what else is wrong', () => {
    expect(problemOf('https://example.org/#/join/12345678')).toBe('problem_pair_not_a_code');
    expect(problemOf(sample.text.padEnd(MOST_PASTED_LENGTH + 1))).toBe('problem_pair_not_a_code');
    expect(problemOf(sample.text.replace('PT1', 'PT2'))).toBe('problem_pair_newer');
    const signal = { ...sample.code.signal, ufrag: 'name\r\na=tool:x' };
    expect(problemOf(makePairingCode({ ...sample.code, signal }))).toBe('problem_pair_damaged');
  });

  it('spells out a shortened IPv6 address, and keeps IPv4 when there are too many', () => {
    const addresses = ['fd00::1:a', '::1', 'fe80::', '1:2:3:4:5:6:7:8', '2::2', '10.0.0.7'];
    const signal = { ...sample.code.signal, candidates: addresses.map((address) => ({ address, port: 9 })) };
    const parsed = parsePairingCode(makePairingCode({ ...sample.code, signal }));
    expect(parsed.ok && parsed.value.signal.candidates.map(({ address }) => address)).toEqual([
      '10.0.0.7',
      'fd00:0000:0000:0000:0000:0000:0001:000a',
      '0000:0000:0000:0000:0000:0000:0000:0001',
      'fe80:0000:0000:0000:0000:0000:0000:0000',
      '0001:0002:0003:0004:0005:0006:0007:0008',
    ]);
  });
});

describe('a session description', () => {
  it('keeps a signal whole', () => {
    fc.assert(fc.property(signal, (value) => void expect(parseSdp(makeSdp('offer', value))).toEqual(value)));
  });

  it('gives no signal without a UDP address', () => {
    expect(parseSdp(makeSdp('answer', sample.code.signal).replaceAll(' udp ', ' tcp '))).toBeNull();
  });
});
