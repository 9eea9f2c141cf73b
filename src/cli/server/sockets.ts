import type { IncomingMessage, Server } from 'node:http';
import type { WebSocketServer } from 'ws';

export const MOST_UNREAD_BYTES = 1_000_000;
export const MOST_ID_LENGTH = 128;
export const POLICY_VIOLATION = 1008;
const GOING_AWAY = 1001;

export function queryOf({ url = '' }: IncomingMessage): URLSearchParams {
  return new URLSearchParams(url.slice(url.indexOf('?') + 1));
}

/** The name that a socket asks for. Null unless every reader of the address would find the same one. */
export function idOf(request: IncomingMessage): string | null {
  const ids = queryOf(request).getAll('id');
  return !request.url?.includes('#') && ids.length === 1 && ids[0].length <= MOST_ID_LENGTH ? ids[0] : null;
}

/** Hands each WebSocket to the service at its path. The returned function hangs up on every client. */
export function mountSockets(server: Server, services: Map<string, WebSocketServer>): () => void {
  server.on('upgrade', (request, socket, head) => {
    const service = services.get(request.url?.split('?')[0] ?? '');
    if (service) service.handleUpgrade(request, socket, head, (opened) => service.emit('connection', opened, request));
    else
      socket.on('error', () => {}).end('HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });
  const sweep = setInterval(() => {
    for (const { clients } of services.values()) {
      for (const socket of clients) if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
    }
  }, 1000);

  return () => {
    clearInterval(sweep);
    for (const service of services.values()) {
      for (const socket of service.clients) socket.close(GOING_AWAY);
      service.close();
    }
  };
}
