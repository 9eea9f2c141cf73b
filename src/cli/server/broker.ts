import type { IncomingMessage, Server } from 'node:http';
import type { Express } from 'express';
import { ExpressPeerServer, type IClient } from 'peer';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { codeAddress, codeAt, isDeviceAddress } from '$lib/net/address';
import { Allowance } from '$lib/net/allowance';
import { parseJson } from '$lib/core/json';
import { RELAY_OFFER } from '$lib/net/relay/protocol';
import type { GuessLimit } from './guesses';
import { idOf, MOST_ID_LENGTH, POLICY_VIOLATION, queryOf } from './sockets';

const MOST_SIGNAL_BYTES = 16_384;
const SIGNALS_AT_ONCE = 600;
const SIGNALS_PER_SECOND = 100;
const BYTES_AT_ONCE = 400_000;
const BYTES_PER_SECOND = 50_000;
const MOST_CLIENTS = 5000;
/** How long a call to an absent name waits before the caller is told so. */
const ABSENT_AFTER = 1500;

const signalSchema = v.union([
  v.object({ type: v.literal('HEARTBEAT'), dst: v.optional(v.undefined()) }),
  v.object({
    type: v.picklist(['OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE']),
    dst: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MOST_ID_LENGTH)),
  }),
]);

export interface BrokerOptions {
  guesses: GuessLimit;
  callerOf(request: IncomingMessage): string;
  hasRelay: boolean;
}

/** PeerServer trusts what it is sent and has no hook to refuse it, so each signal is checked before its listener runs. */
function screenSignals(socket: WebSocket, mayCall: (address: string) => boolean): void {
  const signals = new Allowance(SIGNALS_AT_ONCE, SIGNALS_PER_SECOND);
  const bytes = new Allowance(BYTES_AT_ONCE, BYTES_PER_SECOND);
  const listeners = socket.listeners('message');
  socket.removeAllListeners('message');
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return;
    const now = performance.now();
    const text = String(data);
    const signal = parseJson(signalSchema, text, MOST_SIGNAL_BYTES);
    if (!signal || !signals.spend(now) || !bytes.spend(now, text.length)) {
      socket.close(POLICY_VIOLATION);
    } else if (signal.dst && !mayCall(signal.dst)) {
      socket.send(JSON.stringify({ type: 'EXPIRE', src: signal.dst }));
    } else {
      for (const listener of listeners) listener(text);
    }
  });
}

/** Runs PeerServer on the app's own server, and gives its WebSockets. */
export function makeBroker(
  app: Express,
  server: Server,
  { guesses, callerOf, hasRelay }: BrokerOptions,
): WebSocketServer {
  const holders = new Map<string, IClient>();

  function mayCall(caller: string, address: string): boolean {
    const code = codeAt(address);
    if (code === null) return true;
    return guesses.mayTry(caller, code, holders.has(codeAddress(code)) || holders.has(address), performance.now());
  }

  function mayRegister(request: IncomingMessage): boolean {
    const address = idOf(request);
    if (address === null) return false;
    const code = codeAt(address);
    const token = holders.get(address)?.getToken();
    if (code === null || token === queryOf(request).get('token')) return true;
    return guesses.mayOpen(callerOf(request), code, token !== undefined, performance.now());
  }

  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MOST_SIGNAL_BYTES,
    verifyClient: ({ req }, answer) => answer(mayRegister(req), 429),
  });
  // Before PeerServer's OPEN, so that a phone knows all its ways by the time that it is registered.
  sockets.on('connection', (socket, request) => {
    if (hasRelay && isDeviceAddress(idOf(request) ?? '')) socket.send(JSON.stringify({ type: RELAY_OFFER }));
  });
  const broker = ExpressPeerServer(server, {
    concurrent_limit: MOST_CLIENTS,
    expire_timeout: ABSENT_AFTER,
    cleanup_out_msgs: ABSENT_AFTER / 3,
    createWebSocketServer: () => sockets,
  });
  broker.on('connection', (client) => {
    // PeerServer says nothing to a token that takes its address back.
    if (holders.get(client.getId()) === client) client.send({ type: 'OPEN' });
    holders.set(client.getId(), client);
  });
  broker.on('disconnect', (client) => holders.get(client.getId()) === client && holders.delete(client.getId()));
  // A client's broken socket closes itself, and is no fault of the server's.
  broker.on('error', () => {});
  app.use(broker);
  return sockets.on('connection', (socket, request) => {
    const caller = callerOf(request);
    screenSignals(socket, (address) => mayCall(caller, address));
  });
}
