import { type ChildProcess, execFileSync, spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

async function listening(child: ChildProcess, port: number) {
  await once(child, 'spawn');
  for (let isUp = false; !isUp; await sleep(50)) {
    if (child.exitCode !== null) throw new Error(`${child.spawnfile} did not start.`);
    const socket = connect(port, '127.0.0.1');
    isUp = await once(socket, 'connect').then(Boolean, () => false);
    socket.destroy();
  }
}

/** A real Caddy on loopback, which speaks HTTPS and has the server under /cards/, as docs/hosts/setup.md sets it up. */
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
  await listening(caddy, port);
  return { url: `https://127.0.0.1:${port}/cards/`, cert, stop: () => caddy.kill('SIGKILL') };
}

/** A real nginx on loopback in front of several copies, with the configuration that docs/hosts/server.md gives. */
export async function startBalancer(folder: string, serverPorts: number[]) {
  const port = await freePort();
  const [config, log] = [join(folder, 'nginx.conf'), join(folder, 'access.log')];
  const documented = /```nginx\n(map [^]*?)```/.exec(readFileSync('docs/hosts/server.md', 'utf8'))![1];
  const local = documented
    .replace(/server 10\.0\.0\.(\d):8080/g, (_, copy) => `server 127.0.0.1:${serverPorts[copy - 1]}`)
    .replace('listen 80', `listen 127.0.0.1:${port}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${folder};`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    config,
    `daemon off; master_process off; pid ${folder}/pid; events {}
    http { log_format copy '$upstream_addr $arg_id'; access_log ${log} copy; ${temporary.join(' ')} ${local} }`,
  );
  const nginx = spawn('nginx', ['-e', 'stderr', '-c', config], { stdio: 'inherit' });
  await listening(nginx, port);
  const read = () => readFileSync(log, 'utf8');
  return {
    url: `http://127.0.0.1:${port}/`,
    log: read,
    /** The copy that each of a room's finished sockets went to. */
    copiesFor: (code: string) =>
      read()
        .split('\n')
        .filter((line) => line.includes(code))
        .map((line) => line.split(' ')[0]),
    stop: () => nginx.kill('SIGKILL'),
  };
}
