import * as v from 'valibot';
import { type Candidate, candidateSchema, MOST_CANDIDATES, type Signal, signalSchema } from './signal';

const CANDIDATE = /^a=candidate:\S+ 1 udp (\d+) (\S+) (\d+) typ /gim;
const HIGHEST_PRIORITY = 2_122_260_223;

function candidatesOf(sdp: string): Candidate[] {
  return [...sdp.matchAll(CANDIDATE)]
    .sort((one, other) => Number(other[1]) - Number(one[1]))
    .map(([, , address, port]) => ({ address: address.toLowerCase(), port: Number(port) }))
    .filter((candidate) => v.is(candidateSchema, candidate))
    .slice(0, MOST_CANDIDATES);
}

/** Null if the description names no address to reach the device at. */
export function parseSdp(sdp: string): Signal | null {
  const valueOf = (name: string): string | undefined => new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1];
  const signal = {
    ufrag: valueOf('ice-ufrag:'),
    password: valueOf('ice-pwd:'),
    fingerprint: valueOf('fingerprint:sha-256 ')?.replaceAll(':', '').toLowerCase(),
    candidates: candidatesOf(sdp),
  };
  return v.is(signalSchema, signal) ? signal : null;
}

/** A description of one data channel. A candidate's type only ranks it, and the order has done that. */
export function makeSdp(type: 'offer' | 'answer', { ufrag, password, fingerprint, candidates }: Signal): string {
  return [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${type === 'offer' ? 'actpass' : 'active'}`,
    'a=sctp-port:5000',
    'a=max-message-size:262144',
    ...candidates.map(
      ({ address, port }, rank) =>
        `a=candidate:${rank} 1 udp ${HIGHEST_PRIORITY - 256 * rank} ${address} ${port} typ host`,
    ),
    '',
  ].join('\r\n');
}
