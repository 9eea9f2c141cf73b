import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface StaticHost {
  url: string;
  /** The paths asked for so far, below the base path. */
  served: Set<string>;
  /** Serves this folder from now on. */
  publish(folder: string): void;
  stop(): Promise<void>;
}

const BASE_PATH = '/some/where';

/** A host that knows nothing of the app: files only, under a base path, with no fallback page. */
export async function startStaticHost(): Promise<StaticHost> {
  let files = sirv('build', { dev: true });
  const served = new Set<string>();
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${BASE_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(BASE_PATH.length);
    served.add(request.url);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE_PATH}/`,
    served,
    publish: (folder) => (files = sirv(folder, { dev: true })),
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
