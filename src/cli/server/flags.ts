import { parseArgs } from 'node:util';
import { excerpt } from '$lib/core/problem';
import { MOST_ICE_SERVERS, parseIceServer } from '$lib/net/ice';
import { m } from '$lib/paraglide/messages';
import type { CertificateFiles } from './certificate';
import { isSubnet, LOOPBACK_PROXIES } from './proxies';
import { withUser } from './turn';

export const DEFAULT_PORT = 8080;
export const DEFAULT_TURN_LIFETIME = 3600;
const TURN_LIFETIMES = { least: 10, most: 7 * 24 * 3600 };

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  cert: { type: 'string' },
  key: { type: 'string' },
  // Its value may be left out, which parseArgs has no type for.
  'trust-proxy': { type: 'boolean' },
  'no-relay': { type: 'boolean' },
  stun: { type: 'string' },
  turn: { type: 'string' },
  'turn-secret-file': { type: 'string' },
  'turn-lifetime': { type: 'string' },
} as const;
type Given = Partial<Record<keyof typeof OPTIONS, string[]>>;

export interface ServeFlags {
  port: number;
  host: string | undefined;
  tls: CertificateFiles | undefined;
  proxies: string[];
  relay: boolean;
  ice: string[];
  /** TURN servers that were given with no password, and so need the shared secret. */
  sharedTurn: string[];
  turnSecretFile: string | undefined;
  turnLifetime: number;
}

/** Every value of each flag, or the argument that cannot be read. */
function collect(args: string[]): Given | string {
  const given: Given = {};
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional' || !Object.hasOwn(OPTIONS, token.name)) return args[token.index];
    let { value } = token;
    if (token.name === 'trust-proxy' && value === undefined) {
      value = tokens[0]?.kind === 'positional' ? args[tokens.splice(0, 1)[0].index] : LOOPBACK_PROXIES.join();
    }
    if (token.name === 'no-relay') value = value === undefined ? token.name : undefined;
    if (!value || value.startsWith('--')) return args[token.index];
    (given[token.name as keyof Given] ??= []).push(value);
  }
  return given;
}

function parseWithin(text: string, least: number, most: number): number | null {
  const digits = text.normalize('NFKC').trim();
  return /^\d{1,9}$/.test(digits) && Number(digits) >= least && Number(digits) <= most ? Number(digits) : null;
}

function sortIceServers(given: Given, hasSecret: boolean): Pick<ServeFlags, 'ice' | 'sharedTurn'> | string {
  const ice: string[] = [];
  const sharedTurn: string[] = [];
  for (const scheme of ['stun', 'turn'] as const) {
    for (const text of given[scheme] ?? []) {
      const server = /^(stun|turns?):/i.test(text) ? text : `${scheme}:${text}`;
      const isShared = !server.includes('@') && parseIceServer(withUser(server, 'user', 'password')) !== null;
      if (isShared && !hasSecret) return m.serve_turn_needs_secret({ text: excerpt(text) });
      (isShared ? sharedTurn : ice).push(server);
      if (!(isShared || parseIceServer(server)) || ice.length + sharedTurn.length > MOST_ICE_SERVERS) {
        return m.serve_bad_ice({ text: excerpt(text), most: MOST_ICE_SERVERS });
      }
    }
  }
  const needsShared = given['turn-secret-file'] ?? given['turn-lifetime'];
  return needsShared && sharedTurn.length === 0 ? m.serve_secret_needs_turn() : { ice, sharedTurn };
}

/** Reads the flags of `serve`, or gives the line that says what is wrong with them. */
export function parseServeFlags(args: string[], environment: NodeJS.ProcessEnv): ServeFlags | string {
  const given = collect(args);
  if (typeof given === 'string') return m.serve_bad_flag({ text: excerpt(given) });
  const last = (name: keyof Given): string | undefined => given[name]?.at(-1);

  const portText = last('port') ?? (environment.PORT?.trim() || String(DEFAULT_PORT));
  const port = parseWithin(portText, 0, 65535);
  if (port === null) return m.serve_bad_port({ text: excerpt(portText) });

  const [cert, key] = [last('cert'), last('key')];
  if (!cert !== !key) return m.serve_cert_and_key();

  const proxies = (given['trust-proxy'] ?? []).flatMap((list) => list.split(',').map((text) => text.trim()));
  const badProxy = proxies.find((text) => !isSubnet(text));
  if (badProxy !== undefined) return m.serve_bad_proxy({ text: excerpt(badProxy) });

  const lifetimeText = last('turn-lifetime') ?? String(DEFAULT_TURN_LIFETIME);
  const turnLifetime = parseWithin(lifetimeText, TURN_LIFETIMES.least, TURN_LIFETIMES.most);
  if (turnLifetime === null) return m.serve_bad_lifetime({ text: excerpt(lifetimeText), ...TURN_LIFETIMES });

  const turnSecretFile = last('turn-secret-file');
  const servers = sortIceServers(given, Boolean(turnSecretFile ?? environment.TURN_SECRET?.trim()));
  if (typeof servers === 'string') return servers;

  const tls = cert && key ? { cert, key } : undefined;
  return {
    port,
    host: last('host'),
    tls,
    proxies,
    relay: !given['no-relay'],
    ...servers,
    turnSecretFile,
    turnLifetime,
  };
}
