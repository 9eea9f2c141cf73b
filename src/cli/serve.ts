import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { m } from '$lib/paraglide/messages';
import { addressesOf } from './server/addresses';
import { makeBanner } from './server/banner';
import { DEFAULT_PORT, parseServeFlags } from './server/flags';
import { type RunningServer, startServer } from './server/server';

/** `build/` lies beside package.json, however deep in `dist/` this module is bundled. */
function findSite(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, 'build');
}

function fail(line: string): number {
  console.error(line);
  return 1;
}

/** `pocket-table serve`. Gives the exit code once the server has stopped or failed to start. */
export async function serve(args: string[]): Promise<number> {
  const flags = parseServeFlags(args, process.env.PORT);
  if (typeof flags === 'string') return fail(flags);
  if (flags.help) {
    console.log(m.serve_help({ port: DEFAULT_PORT }));
    return 0;
  }
  const site = findSite();
  if (!existsSync(join(site, 'index.html'))) return fail(m.serve_no_site({ folder: site }));

  let server: RunningServer;
  try {
    server = await startServer({ site, ...flags });
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? String(error);
    if (cause === 'EADDRINUSE') return fail(m.serve_port_busy({ port: flags.port }));
    return fail(m.serve_cannot_listen({ address: `${flags.host ?? ''}:${flags.port}`, cause }));
  }
  const interrupted = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  console.log(makeBanner(addressesOf(server.port, flags.host)));

  await interrupted;
  await server.stop();
  // PeerServer's own timers cannot be stopped, and would keep the process alive.
  setTimeout(() => process.exit(), 50).unref();
  return 0;
}
