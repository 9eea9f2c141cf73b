import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

const SOCKETS_A_MINUTE = 30;
const OFFERS_A_MINUTE = 60;
const SDP = /^v=0\r\no=.+\r\n[^]*m=application [^]*a=ice-ufrag:[^]*a=fingerprint:/;

interface Signal {
  type?: string;
  dst?: unknown;
  payload?: Record<string, unknown> & { sdp?: { type?: string; sdp?: string }; candidate?: { candidate?: string } };
}

function isStock({ type, dst, payload }: Signal) {
  if (type === 'HEARTBEAT') return dst === undefined && payload === undefined;
  if (typeof dst !== 'string' || payload?.type !== 'data' || typeof payload.connectionId !== 'string') return false;
  if (type === 'CANDIDATE') return payload.candidate?.candidate?.startsWith('candidate:') === true;
  if (payload.sdp?.type !== type?.toLowerCase() || !SDP.test(payload.sdp?.sdp ?? '')) return false;
  return type === 'ANSWER' || (typeof payload.label === 'string' && typeof payload.serialization === 'string');
}

/**
 * PeerJS's public broker as others report it: slow to open a socket, quick to hang up on what stock PeerJS would not
 * send, evicting the earlier holder of a token, and limiting one address's rate. Its real limits are not published.
 */
export async function startStrictBroker(handshake: number) {
  const seen = { sockets: 0, offers: 0, hangUps: [] as string[] };
  const holders = new Map<string, { socket: WebSocket; token: string | null }>();
  const sockets = new WebSocketServer({ noServer: true });
  const recently = (most: number) => {
    const times: number[] = [];
    return () => times.push(Date.now()) <= most || Date.now() - times.at(-1 - most)! > 60_000;
  };
  const [maySocket, mayOffer] = [recently(SOCKETS_A_MINUTE), recently(OFFERS_A_MINUTE)];
  const hangUp = (socket: WebSocket, why: string, lastWord?: string) => {
    seen.hangUps.push(why);
    if (lastWord) socket.send(JSON.stringify({ type: lastWord }));
    socket.close();
  };

  function serve(socket: WebSocket, { pathname, searchParams }: URL) {
    const [id, token] = [searchParams.get('id')!, searchParams.get('token')];
    socket.on('error', () => {});
    if (pathname !== '/peerjs' || [...searchParams.keys()].join() !== 'key,id,token,version')
      return hangUp(socket, `asked for ${pathname}?${searchParams}`);
    if (!maySocket()) return hangUp(socket, 'too many sockets');
    const holder = holders.get(id);
    if (holder && holder.token !== token) return hangUp(socket, `${id} is taken`, 'ID-TAKEN');
    if (holder) hangUp(holder.socket, `${id} was taken over`, 'ID-TAKEOVER');
    holders.set(id, { socket, token });
    socket.on('close', () => holders.get(id)?.socket === socket && holders.delete(id));
    socket.on('message', (data) => {
      const signal: Signal = JSON.parse(String(data));
      if (!isStock(signal)) return hangUp(socket, `sent ${data}`);
      if (signal.type === 'OFFER' && (seen.offers++, !mayOffer())) return hangUp(socket, 'too many offers');
      if (signal.type === 'HEARTBEAT') return;
      const receiver = holders.get(signal.dst as string);
      if (receiver) receiver.socket.send(JSON.stringify({ ...signal, src: id }));
      else socket.send(JSON.stringify({ type: 'EXPIRE', src: signal.dst, dst: id }));
    });
    socket.send(JSON.stringify({ type: 'OPEN' }));
  }

  const server = createServer((_request, response) => response.writeHead(404).end());
  server.on('upgrade', (request, socket, head) => {
    seen.sockets++;
    socket.on('error', () => {});
    const open = () =>
      sockets.handleUpgrade(request, socket, head, (each) => serve(each, new URL(request.url!, 'ws://x')));
    setTimeout(open, handshake).unref();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    seen,
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
    },
  };
}
