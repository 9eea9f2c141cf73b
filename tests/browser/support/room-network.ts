import { execFile, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { mkdirSync } from 'node:fs';
import { once } from 'node:events';
import { promisify } from 'node:util';
import type { TestInfo } from '@playwright/test';

/** Firefox offers no candidate without an address and a default route. This link leads nowhere. */
const DEAD_END_NETWORK = [
  'ip link set lo up',
  'ip link add near type veth peer name far',
  'ip address add 10.9.0.1/24 dev near',
  'ip link set near up',
  'ip link set far up',
  'ip route add default via 10.9.0.2',
].join(' && ');

/** Runs the calling test again in a network namespace of its own, and gives true. Inside that, it gives false. */
export async function ranIsolated({ file, line, outputDir }: TestInfo) {
  if (process.env.ISOLATED_NETWORK) return false;
  const script = `${DEAD_END_NETWORK} && exec npx playwright test "$0" --project full --output "$1"`;
  const env = { ...process.env, ISOLATED_NETWORK: '1', TEST_WORKER_INDEX: undefined };
  await promisify(execFile)('unshare', ['-rn', 'sh', '-c', script, `${file}:${line}`, outputDir], { env }).catch(
    ({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr)),
  );
  return true;
}

/** A real coturn on loopback. `address` is as the network settings take it, unless `flags` name another way to log in. */
export async function startTurn(
  folder: string,
  flags = ['--lt-cred-mech', '--user=player:secret', '--allow-loopback-peers'],
) {
  mkdirSync(folder, { recursive: true });
  const probe = createSocket('udp4').bind(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  const server = spawn(
    'turnserver',
    [
      ...['-n', '--no-cli', '--no-tls', '--no-dtls', '--no-tcp', ...flags],
      ...['--listening-ip=127.0.0.1', '--relay-ip=127.0.0.1', `--listening-port=${port}`],
      ...['--realm=test', '--log-file=stdout', `--pidfile=${folder}/pid`, `--db=${folder}/db`],
    ],
    { stdio: 'ignore' },
  );
  await once(server, 'spawn');
  return { address: `turn:player:secret@127.0.0.1:${port}`, host: `127.0.0.1:${port}`, stop: () => server.kill() };
}
