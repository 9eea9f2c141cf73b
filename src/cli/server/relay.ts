import type { IncomingMessage } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { codeAt } from '$lib/net/address';
import { systemClock } from '$lib/net/platform/system';
import { RelayHub } from '$lib/net/relay/hub';
import { MOST_MESSAGE_BYTES } from '$lib/net/relay/protocol';
import type { GuessLimit } from './guesses';
import { idOf, MOST_UNREAD_BYTES, POLICY_VIOLATION } from './sockets';

function codeOf(request: IncomingMessage): string {
  return codeAt(idOf(request) ?? '') ?? '';
}

/** The relay's WebSockets. */
export function makeRelay(guesses: GuessLimit, callerOf: (request: IncomingMessage) => string): WebSocketServer {
  const hub = new RelayHub(systemClock);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MOST_MESSAGE_BYTES,
    verifyClient: ({ req }, answer) => answer(/^\d{8}$/.test(codeOf(req)), 400),
  });
  return sockets.on('connection', (socket: WebSocket, request) => {
    const [code, caller] = [codeOf(request), callerOf(request)];
    const line = hub.connect(
      code,
      {
        send: (message) => socket.bufferedAmount <= MOST_UNREAD_BYTES && socket.send(message),
        close: () => socket.close(POLICY_VIOLATION),
      },
      {
        mayCall: (exists) => guesses.mayTry(caller, code, exists, performance.now()),
        mayAnswer: () => guesses.mayOpen(caller, code, false, performance.now()),
      },
    );
    socket.on('message', (data: Buffer<ArrayBuffer>, isBinary) => line.receive(isBinary ? data : String(data)));
    socket.on('close', line.closed);
    // A broken socket closes itself, and is no fault of the server's.
    socket.on('error', () => {});
  });
}
