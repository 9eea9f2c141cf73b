import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

export const LOOPBACK_PROXIES = ['127.0.0.0/8', '::1'];

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 4 ? 'ipv4' : 'ipv6');

/** Reads an address, or a subnet such as `10.0.0.0/8`. */
export function parseSubnet(text: string): { address: string; prefix: number } | null {
  const [, address = '', digits] = /^([^/%]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const bits = isIP(address) === 4 ? 32 : 128;
  const prefix = Number(digits ?? bits);
  return isIP(address) !== 0 && prefix <= bits ? { address, prefix } : null;
}

/** Some proxies write the caller's port too. */
function withoutPort(hop: string): string {
  return hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}

/** Gives a request's caller. X-Forwarded-For is read from its end, and only as far as trusted proxies wrote it. */
export function callerBehind(proxies: string[]): (request: IncomingMessage) => string {
  const trusted = new BlockList();
  for (const { address, prefix } of proxies.flatMap((text) => parseSubnet(text) ?? [])) {
    trusted.addSubnet(address, prefix, familyOf(address));
  }
  return ({ socket, headers }) => {
    let caller = socket.remoteAddress ?? '';
    const hops = String(headers['x-forwarded-for'] ?? '').split(',');
    for (const hop of hops.reverse().map(withoutPort)) {
      if (isIP(hop) === 0 || !trusted.check(caller, familyOf(caller))) break;
      caller = hop;
    }
    return caller;
  };
}
