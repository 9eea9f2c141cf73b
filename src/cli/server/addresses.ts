import { networkInterfaces } from 'node:os';

const EVERY_ADDRESS = /^(0\.0\.0\.0|::)$/;
const LOOPBACK = /^(localhost|(::ffff:)?127\..*|::1)$/;
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|vEthernet)/;

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/** Real interfaces come first: a phone cannot reach a container's bridge. */
function lanHosts(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL_INTERFACE.test(one)) - Number(VIRTUAL_INTERFACE.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** Where a server that listens on this port and host is found: from its own computer, and from others. */
export function addressesOf(port: number, host = '::'): { local: string; lan: string[] } {
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  if (EVERY_ADDRESS.test(host)) return { local: urlOf('localhost'), lan: lanHosts().map(urlOf) };
  return { local: urlOf(host), lan: isLoopback(host) ? [] : [urlOf(host)] };
}
