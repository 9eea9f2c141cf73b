import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler } from 'express';
import { SERVED_NETWORK_FILE } from '$lib/net/address';
import { addressesOf, isLoopback } from './addresses';
import { mountBroker } from './broker';
import { serveSite } from './site';

const MOST_CONNECTIONS = 10_000;
const REQUEST_TIMEOUT = 15_000;

export interface ServerOptions {
  /** The folder of the built app. */
  site: string;
  /** Default: any free port. */
  port?: number;
  /** Default: every address. */
  host?: string;
  /** The STUN and TURN servers that rooms are told of, as `parseIceServer` reads them. */
  ice?: string[];
}

export interface RunningServer {
  port: number;
  stop(): Promise<void>;
}

/** Express would answer with a stack trace. */
const refuseRequest: ErrorRequestHandler = (error, _request, response, next) => {
  if (response.headersSent) next(error);
  else response.sendStatus(400);
};

/** Serves the app and its broker on one port. Rejects with the system's error if it cannot listen. */
export async function startServer({ site, port = 0, host, ice = [] }: ServerOptions): Promise<RunningServer> {
  const app = express().disable('x-powered-by');
  const server = createServer(
    { headersTimeout: REQUEST_TIMEOUT, requestTimeout: REQUEST_TIMEOUT, connectionsCheckingInterval: 5000 },
    app,
  );
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen({ port, host, backlog: 2048 }), 'listening');
  const boundPort = (server.address() as AddressInfo).port;

  app.get(`/${SERVED_NETWORK_FILE}`, (request, response) => {
    // An invite to localhost would be of no use to a phone.
    const isLocal = isLoopback(request.socket.remoteAddress ?? '') && isLoopback(request.hostname ?? '');
    const lan = isLocal ? addressesOf(boundPort, host).lan[0] : undefined;
    response.set('Cache-Control', 'no-store').json({ pocketTable: 1, ice, lan });
  });
  app.use(serveSite(site));
  const stopBroker = mountBroker(app, server);
  app.use((_request, response) => void response.sendStatus(404));
  app.use(refuseRequest);

  return {
    port: boundPort,
    async stop() {
      stopBroker();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
