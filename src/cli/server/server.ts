import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer, Server as SecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import express, { type ErrorRequestHandler, type Request } from 'express';
import { isLoopback, SERVED_NETWORK_FILE } from '$lib/net/address';
import { RELAY_PATH } from '$lib/net/relay/protocol';
import { addressesOf } from './addresses';
import { makeBroker } from './broker';
import type { Certificate } from './certificate';
import { GuessLimit } from './guesses';
import { callerBehind } from './proxies';
import { makeRelay } from './relay';
import { serveSite } from './site';
import { mountSockets } from './sockets';
import { issueTurn, type SharedTurn } from './turn';

const MOST_CONNECTIONS = 10_000;
const REQUEST_TIMEOUT = 15_000;
const TIMEOUTS = {
  headersTimeout: REQUEST_TIMEOUT,
  requestTimeout: REQUEST_TIMEOUT,
  connectionsCheckingInterval: 5000,
};
/** How long a stop waits for downloads and goodbyes. */
const STOP_WITHIN = 1000;

export interface ServerOptions {
  /** The folder of the built app. */
  site: string;
  /** Default: any free port. */
  port?: number;
  /** Default: every address. */
  host?: string;
  /** The STUN and TURN servers that rooms are told of, as `parseIceServer` reads them. */
  ice?: string[];
  turn?: SharedTurn;
  /** Default: plain HTTP. */
  certificate?: Certificate;
  /** The addresses and subnets whose X-Forwarded-For is believed. */
  proxies?: string[];
  /** Default: true. */
  relay?: boolean;
}

export interface RunningServer {
  port: number;
  /** Shows this certificate to new connections. */
  renew(pem: Certificate['pem']): void;
  stop(): Promise<void>;
}

/** Express would answer with a stack trace. */
const refuseRequest: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) next(error);
  else response.sendStatus(400);
};

function isFromThisComputer({ socket, hostname, headers }: Request): boolean {
  const isForwarded = 'x-forwarded-for' in headers || 'forwarded' in headers;
  return !isForwarded && isLoopback(socket.remoteAddress ?? '') && isLoopback(hostname ?? '');
}

/** Node's own list of connections leaves out WebSockets and unfinished TLS handshakes. */
function closerOf(server: Server): () => Promise<void> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return async () => {
    const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), STOP_WITHIN);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(deadline);
  };
}

/** Serves the app, its broker and its relay on one port. Rejects with the system's error if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { site, port = 0, host, ice = [], turn, certificate, proxies = [], relay = true } = options;
  const app = express().disable('x-powered-by');
  const server: Server = certificate
    ? createSecureServer({ ...TIMEOUTS, ...certificate.pem, handshakeTimeout: REQUEST_TIMEOUT }, app)
    : createServer(TIMEOUTS, app);
  server.maxConnections = MOST_CONNECTIONS;
  const close = closerOf(server);
  await once(server.listen({ port, host, backlog: 2048 }), 'listening');
  const boundPort = (server.address() as AddressInfo).port;

  app.get('/health', (_request, response) => void response.set('Cache-Control', 'no-store').json({ ok: true }));
  app.get(`/${SERVED_NETWORK_FILE}`, (request, response) => {
    response.set('Cache-Control', 'no-store').json({
      pocketTable: 1,
      ice: turn ? [...ice, ...issueTurn(turn, Date.now())] : ice,
      lifetime: turn?.lifetime,
      // An invite to localhost would be of no use to a phone.
      lan: isFromThisComputer(request) ? addressesOf(boundPort, host, certificate?.names).lan[0] : undefined,
    });
  });
  app.use(serveSite(site));
  const guesses = new GuessLimit();
  const callerOf = callerBehind(proxies);
  const services = new Map([['/peerjs', makeBroker(app, server, { guesses, callerOf, hasRelay: relay })]]);
  if (relay) services.set(`/${RELAY_PATH}`, makeRelay(guesses, callerOf));
  const hangUp = mountSockets(server, services);
  app.use((_request, response) => void response.sendStatus(404));
  app.use(refuseRequest);

  return {
    port: boundPort,
    renew(pem) {
      if (server instanceof SecureServer) server.setSecureContext(pem);
    },
    stop() {
      hangUp();
      return close();
    },
  };
}
