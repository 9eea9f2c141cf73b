import { bytesToHex } from '@noble/hashes/utils.js';
import { deviceAddress } from '../address';
import { Identity } from '../identity';
import type { Network } from '../network';
import { RelayTransport } from '../relay/client';
import type { RelayAccess } from '../relay/protocol';
import type { Connection, Endpoint, Transport } from '../transport';
import { connectToRelay } from './browser-relay';
import { peerJsTransport } from './peerjs-transport';
import type { Verdict } from './probes';
import { systemClock, systemRandomBytes } from './system';

/** The test's names are random, so it disturbs no room that has this code. */
const CODE = '00000000';
const WORD = 'test';
const SAY_EVERY = 200;
const HEARD_WITHIN = 5000;

const randomText = (): string => bytesToHex(systemRandomBytes(16));

/** Registers two names that nobody knows, calls one from the other, and sends a word across. */
async function tryCall(transport: Transport): Promise<Verdict> {
  const addresses = [randomText(), randomText()].map((tag) => deviceAddress(CODE, tag));
  const held: (Endpoint | Connection)[] = [];
  const timers: ReturnType<typeof setTimeout>[] = [];
  const verdict = await new Promise<Verdict>((end) => {
    let registered = 0;
    const speak = (result: Connection | string): void => {
      if (typeof result === 'string') return end('noCall');
      held.push(result);
      timers.push(
        setInterval(() => result.send(WORD), SAY_EVERY),
        setTimeout(() => end('noCall'), HEARD_WITHIN),
      );
    };
    const endpoints = addresses.map((address) =>
      transport.register(address, randomText(), {
        registered: () => ++registered === addresses.length && endpoints[0].dial(addresses[1], speak),
        lost: () => end(registered === addresses.length ? 'noCall' : 'silent'),
        incoming(connection) {
          held.push(connection);
          connection.listen({ receive: (text) => text === WORD && end('works'), closed() {} });
        },
      }),
    );
    held.push(...endpoints);
  });
  timers.forEach(clearTimeout);
  for (const each of held) each.close();
  return verdict;
}

/** The call needs no STUN or TURN, which have tests of their own. */
export async function probeBroker({ broker }: Network): Promise<{ verdict: Verdict; offersRelay: boolean }> {
  let offersRelay = false;
  const transport = peerJsTransport({ broker, iceServers: [], relayOnly: false }, () => (offersRelay = true));
  return { verdict: await tryCall(transport), offersRelay };
}

export function probeRelay({ broker }: Network): Promise<Verdict> {
  const relay: RelayAccess = {
    isOffered: () => true,
    connect: (code, listener) => connectToRelay(broker, code, listener),
  };
  const identity = new Identity(systemRandomBytes(32), systemRandomBytes);
  const transport = new RelayTransport({ clock: systemClock, identity, relay }, CODE);
  transport.setRelayRole({ key: randomText() });
  return tryCall(transport);
}
