import { execFileSync, spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The built `pocket-table serve` on a free port of loopback, once it has printed its address. */
export async function spawnServe(
  flags: string[] = [],
  { bin = 'bin/pocket-table.js', ...options }: SpawnOptionsWithoutStdio & { bin?: string } = {},
) {
  const child = spawn(process.execPath, [bin, 'serve', '--host', '127.0.0.1', '--port', '0', ...flags], options);
  const exited = once(child, 'close');
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (data) => (output.stderr += data));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (data) => {
      const printed = /https?:\/\/\S+\//.exec((output.stdout += data));
      if (printed) resolve(printed[0]);
    });
    void exited.then(() => reject(new Error(output.stderr)));
  });
  return {
    url,
    port: Number(new URL(url).port),
    process: child,
    output,
    /** Gives the exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** A self-signed certificate and its key, as `NAME.crt` and `NAME.key` in the folder. */
export function makeCertificate(folder: string, name: string) {
  mkdirSync(folder, { recursive: true });
  const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1'.split(' ');
  const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync('openssl', [...request, ...subject, '-out', cert, '-keyout', key], { stdio: 'pipe' });
  return { cert, key };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A real Caddy on loopback, which speaks HTTPS and has the server under /cards/, as docs/server.md sets it up. */
export async function startProxy(folder: string, serverPort: number) {
  const { cert, key } = makeCertificate(folder, 'proxy');
  const port = await freePort();
  const config = join(folder, 'Caddyfile');
  writeFileSync(
    config,
    `{
      admin off
      auto_https off
    }
    https://:${port} {
      bind 127.0.0.1
      tls ${cert} ${key}
      redir /cards /cards/
      handle_path /cards/* {
        reverse_proxy 127.0.0.1:${serverPort}
      }
    }`,
  );
  const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  const caddy = spawn('caddy', ['run', '--config', config], { env, stdio: 'ignore' });
  await once(caddy, 'spawn');
  for (let isUp = false; !isUp; await sleep(50)) {
    if (caddy.exitCode !== null) throw new Error('Caddy did not start.');
    const socket = connect(port, '127.0.0.1');
    isUp = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
  }
  return { url: `https://127.0.0.1:${port}/cards/`, cert, stop: () => caddy.kill('SIGKILL') };
}
