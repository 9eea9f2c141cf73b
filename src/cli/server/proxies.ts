import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddr from 'proxy-addr';

export const LOOPBACK_PROXIES = ['127.0.0.0/8', '::1'];

const ALL_IPV4 = ['0.0.0.0/1', '128.0.0.0/1'];
const ALL_IPV6 = ['::/1', '8000::/1'];

/** proxy-addr refuses a prefix of 0, so it gets the halves. `::/0` holds IPv4 too, as mapped addresses. */
function withoutZeroPrefix(subnet: string): string[] {
  if (!/\/0+$/.test(subnet)) return [subnet];
  return subnet.includes(':') ? [...ALL_IPV4, ...ALL_IPV6] : ALL_IPV4;
}

/** Whether this is an address, or a subnet such as `10.0.0.0/8`. proxy-addr alone would take `10` for an address. */
export function isSubnet(text: string): boolean {
  const [, address = ''] = /^([^/%]+)(?:\/\d{1,3})?$/.exec(text) ?? [];
  try {
    proxyAddr.compile(withoutZeroPrefix(text));
    return isIP(address) !== 0;
  } catch {
    return false;
  }
}

/** Some proxies write the caller's port too. A socket that has closed has no address. */
function withoutPort(hop = ''): string {
  return hop.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}

/** Gives a request's caller. X-Forwarded-For is read from its end, and only as far as trusted proxies wrote it. */
export function callerBehind(proxies: string[]): (request: IncomingMessage) => string {
  const isListed = proxyAddr.compile(proxies.flatMap(withoutZeroPrefix));
  const isTrusted = (hop: string, index: number): boolean => isIP(hop) !== 0 && isListed(hop, index);
  return (request) => {
    const hops = proxyAddr.all(request, (hop, index) => isTrusted(withoutPort(hop), index));
    return hops.map(withoutPort).findLast((hop) => isIP(hop) !== 0) ?? '';
  };
}
