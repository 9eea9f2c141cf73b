import { existsSync, watchFile } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { m } from '$lib/paraglide/messages';
import { readText } from './input';
import { addressesOf, makeBanner } from './server/addresses';
import { type Certificate, type CertificateFiles, readCertificate } from './server/certificate';
import { parseServeFlags, type ServeFlags } from './server/flags';
import { type RunningServer, startServer } from './server/server';
import type { SharedTurn } from './server/turn';
import { UsageError } from './usage';

const LONGEST_SECRET = 256;
const LOOK_FOR_RENEWAL_EVERY = 2000;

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

async function readSecret(file: string): Promise<string> {
  let text = '';
  for await (const chunk of readText(file)) if ((text += chunk).length > LONGEST_SECRET) break;
  if (text.length > LONGEST_SECRET || !/^.+$/.test(text.trim())) throw new UsageError(m.serve_bad_secret({ file }));
  return text;
}

async function sharedTurnOf({ sharedTurn, turnSecretFile, turnLifetime }: ServeFlags): Promise<SharedTurn | undefined> {
  if (sharedTurn.length === 0) return undefined;
  const secret = turnSecretFile === undefined ? (process.env.TURN_SECRET ?? '') : await readSecret(turnSecretFile);
  return { servers: sharedTurn, secret: secret.trim(), lifetime: turnLifetime };
}

function loadCertificate(files: CertificateFiles): Certificate {
  const certificate = readCertificate(files);
  if (certificate.expires.getTime() < Date.now()) {
    console.error(
      m.serve_certificate_expired({ file: files.cert, day: certificate.expires.toISOString().slice(0, 10) }),
    );
  }
  return certificate;
}

/** A renewal writes the two files one after the other, so a pair that does not fit is passed over. */
function followRenewals(files: CertificateFiles, server: RunningServer): void {
  const renew = (): void => {
    try {
      server.renew(loadCertificate(files).pem);
    } catch (error) {
      console.error(m.serve_certificate_kept({ cause: (error as Error).message }));
    }
  };
  for (const file of [files.cert, files.key]) {
    watchFile(file, { interval: LOOK_FOR_RENEWAL_EVERY, persistent: false }, renew);
  }
}

/** `pocket-table serve`. Gives the exit code once the server has stopped or failed to start. */
export async function serve(args: string[]): Promise<number> {
  const flags = parseServeFlags(args, process.env);
  if (typeof flags === 'string') return fail(flags);
  const { port, host, ice, proxies, relay, tls } = flags;
  const certificate = tls && loadCertificate(tls);
  const turn = await sharedTurnOf(flags);
  const site = findSite();
  if (!existsSync(join(site, 'index.html'))) return fail(m.serve_no_site({ folder: site }));

  let server: RunningServer;
  try {
    server = await startServer({ site, port, host, ice, proxies, relay, turn, certificate });
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code ?? String(error);
    if (cause === 'EADDRINUSE') return fail(m.serve_port_busy({ port }));
    return fail(m.serve_cannot_listen({ address: `${host ?? ''}:${port}`, cause }));
  }
  if (tls) followRenewals(tls, server);
  // The listeners stay, because under npm one Ctrl+C arrives twice.
  const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  console.log(makeBanner(addressesOf(server.port, host, certificate?.names), proxies.length > 0));

  await interrupted;
  await server.stop();
  // PeerServer's own timers cannot be stopped, and would keep the process alive.
  setTimeout(() => process.exit(), 50).unref();
  return 0;
}
