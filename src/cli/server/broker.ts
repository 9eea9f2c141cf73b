import type { IncomingMessage, Server } from 'node:http';
import type { Express } from 'express';
import { ExpressPeerServer } from 'peer';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { isCodeAddress } from '$lib/net/address';
import { Allowance } from '$lib/net/allowance';
import { parseJson } from '$lib/net/json';
import { GuessLimit } from './guesses';

const MOST_SIGNAL_BYTES = 16_384;
const SIGNALS_AT_ONCE = 600;
const SIGNALS_PER_SECOND = 100;
const BYTES_AT_ONCE = 400_000;
const BYTES_PER_SECOND = 50_000;
const MOST_UNREAD_BYTES = 1_000_000;
const MOST_NAME_LENGTH = 128;
const MOST_CLIENTS = 5000;
/** How long a call to an absent name waits before the caller is told so. */
const ABSENT_AFTER = 1500;
const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;

const signalSchema = v.union([
  v.object({ type: v.literal('HEARTBEAT'), dst: v.optional(v.undefined()) }),
  v.object({
    type: v.picklist(['OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE']),
    dst: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MOST_NAME_LENGTH)),
  }),
]);

function mayRegister(request: IncomingMessage, caller: string, guesses: GuessLimit): boolean {
  const url = request.url ?? '';
  const names = new URLSearchParams(url.slice(url.indexOf('?') + 1)).getAll('id');
  if (url.includes('#') || names.length !== 1 || names[0].length > MOST_NAME_LENGTH) return false;
  // "That name is taken" would confirm a guess as well as a call does.
  return !isCodeAddress(names[0]) || guesses.allows(caller, names[0], performance.now());
}

/** PeerServer trusts what it is sent and has no hook to refuse it, so each signal is checked before its listener runs. */
function screenSignals(socket: WebSocket, address: string, guesses: GuessLimit): void {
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
    } else if (signal.dst && isCodeAddress(signal.dst) && !guesses.allows(address, signal.dst, now)) {
      socket.send(JSON.stringify({ type: 'EXPIRE', src: signal.dst }));
    } else {
      for (const listener of listeners) listener(text);
    }
  });
}

/** Runs PeerServer on the app's own server. The returned function hangs up on every client. */
export function mountBroker(app: Express, server: Server, callerOf: (request: IncomingMessage) => string): () => void {
  const guesses = new GuessLimit();
  const sockets = new WebSocketServer({
    server,
    path: '/peerjs',
    maxPayload: MOST_SIGNAL_BYTES,
    verifyClient: ({ req }, answer) => answer(mayRegister(req, callerOf(req), guesses), 429),
  });
  const broker = ExpressPeerServer(server, {
    concurrent_limit: MOST_CLIENTS,
    expire_timeout: ABSENT_AFTER,
    cleanup_out_msgs: ABSENT_AFTER / 3,
    createWebSocketServer: () => sockets,
  });
  // A client's broken socket closes itself, and is no fault of the server's.
  broker.on('error', () => {});
  app.use(broker);
  sockets.on('connection', (socket, request) => screenSignals(socket, callerOf(request), guesses));

  const sweep = setInterval(() => {
    for (const socket of sockets.clients) if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
  }, 1000);

  return () => {
    clearInterval(sweep);
    for (const socket of sockets.clients) socket.close(GOING_AWAY);
    sockets.close();
  };
}
