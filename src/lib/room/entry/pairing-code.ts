import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { accept, type Checked, refuse } from '$lib/core/problem';
import { type Candidate, type Signal, signalSchema } from '$lib/net/signal';
import { codeSchema } from './code';

const VERSION = 1;
export const MOST_PASTED_LENGTH = 4000;
/** Each more makes the QR code finer. */
const MOST_ADDRESSES = 5;
const CODE = /pt(\d{1,3})-([\da-f]*)/;
const KINDS = ['offer', 'answer'] as const;
const IPV4 = '4';
const IPV6 = '6';
const HIDDEN = 'f';

/** What one phone shows to the other. */
export interface PairingCode {
  kind: (typeof KINDS)[number];
  /** Eight characters: in an offer the room's code, in an answer the `tagOf` its offer. */
  subject: string;
  signal: Signal;
}

export const tagOf = ({ fingerprint }: Signal): string => fingerprint.slice(0, 8);

const hexOf = (number: number, digits: number): string => number.toString(16).padStart(digits, '0');
const checksumOf = (body: string): string => bytesToHex(sha256(utf8ToBytes(body)).subarray(0, 4));
const packText = (text: string): string => hexOf(text.length, 2) + bytesToHex(utf8ToBytes(text));
const isIpv6 = ({ address }: Candidate): boolean => address.includes(':');

function packAddress(address: string): string {
  if (address.endsWith('.local')) return HIDDEN + address.slice(0, -'.local'.length).replaceAll('-', '');
  if (!address.includes(':')) return IPV4 + bytesToHex(Uint8Array.from(address.split('.'), Number));
  const [head, tail = ''] = address
    .split('::')
    .map((half) => half.replace(/([\da-f]+):?/g, (_all, group: string) => group.padStart(4, '0')));
  return IPV6 + head + tail.padStart(32 - head.length, '0');
}

/** Capitals and digits only, which a QR code holds most tightly and no chat app alters. */
export function makePairingCode({ kind, subject, signal }: PairingCode): string {
  // Phones on one Wi-Fi nearly always share an IPv4 network.
  const candidates = [...signal.candidates]
    .sort((one, other) => Number(isIpv6(one)) - Number(isIpv6(other)))
    .slice(0, MOST_ADDRESSES);
  const body = [
    KINDS.indexOf(kind),
    subject,
    packText(signal.ufrag),
    packText(signal.password),
    signal.fingerprint,
    candidates.length,
    ...candidates.map(({ address, port }) => packAddress(address) + hexOf(port, 4)),
  ].join('');
  return `pt${VERSION}-${body}${checksumOf(body)}`.toUpperCase();
}

/** Null unless every field is there and the checksum fits. What follows the checksum is not part of the code. */
function unpack(digits: string): PairingCode | null {
  let read = 0;
  const take = (count: number): string => digits.slice(read, (read += count)).padEnd(count, '0');
  const takeNumber = (count: number): number => parseInt(take(count), 16);
  const takeText = (): string => String.fromCharCode(...hexToBytes(take(2 * takeNumber(2))));
  const takeAddress = (): string => {
    const type = take(1);
    if (type === IPV4) return hexToBytes(take(8)).join('.');
    return type === IPV6 ? take(32).replace(/.{4}(?!$)/g, '$&:') : `${[8, 4, 4, 4, 12].map(take).join('-')}.local`;
  };

  const kind = KINDS.at(takeNumber(1));
  const subject = take(8);
  const signal = {
    ufrag: takeText(),
    password: takeText(),
    fingerprint: take(64),
    candidates: Array.from({ length: takeNumber(1) }, () => ({ address: takeAddress(), port: takeNumber(4) })),
  };
  if (!kind || !digits.startsWith(checksumOf(digits.slice(0, read)), read)) return null;
  return v.is(signalSchema, signal) && (kind === 'answer' || v.is(codeSchema, subject))
    ? { kind, subject, signal }
    : null;
}

/** Reads a scanned code, or a pasted message that holds one, however it was wrapped. */
export function parsePairingCode(input: string): Checked<PairingCode> {
  if (input.length > MOST_PASTED_LENGTH) return refuse('problem_pair_not_a_code');
  const text = input
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-');
  const [, version, digits] = CODE.exec(text.toLowerCase()) ?? [];
  if (version === undefined) return refuse('problem_pair_not_a_code');
  if (Number(version) > VERSION) return refuse('problem_pair_newer');
  const code = Number(version) === VERSION ? unpack(digits) : null;
  return code ? accept(code) : refuse('problem_pair_damaged');
}
