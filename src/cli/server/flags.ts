import { parseArgs } from 'node:util';
import { excerpt } from '$lib/games/problem';
import { MOST_ICE_SERVERS, parseIceServer } from '$lib/net/ice';
import { m } from '$lib/paraglide/messages';

export const DEFAULT_PORT = 8080;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  stun: { type: 'string' },
  turn: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

export interface ServeFlags {
  port: number;
  host: string | undefined;
  ice: string[];
  help: boolean;
}

/** Reads the flags of `serve`, or gives the line that says what is wrong with them. */
export function parseServeFlags(args: string[], portVariable: string | undefined): ServeFlags | string {
  const flags: ServeFlags = { port: DEFAULT_PORT, host: undefined, ice: [], help: false };
  let port = portVariable?.trim() || String(DEFAULT_PORT);

  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'option' && token.name === 'help') {
      flags.help = true;
    } else if (token.kind === 'positional' || !Object.hasOwn(OPTIONS, token.name) || !token.value) {
      return m.serve_bad_flag({ text: excerpt(args[token.index]) });
    } else if (token.name === 'port') {
      port = token.value;
    } else if (token.name === 'host') {
      flags.host = token.value;
    } else {
      const server = /^(stun|turns?):/i.test(token.value) ? token.value : `${token.name}:${token.value}`;
      if (!parseIceServer(server) || flags.ice.push(server) > MOST_ICE_SERVERS) {
        return m.serve_bad_ice({ text: excerpt(token.value), most: MOST_ICE_SERVERS });
      }
    }
  }

  const digits = port.normalize('NFKC').trim();
  if (!/^\d{1,5}$/.test(digits) || Number(digits) > 65535) return m.serve_bad_port({ text: excerpt(port) });
  return { ...flags, port: Number(digits) };
}
