import { networkInterfaces } from 'node:os';
import encodeQR from 'qr';
import { isLoopback } from '$lib/net/address';
import { m } from '$lib/paraglide/messages';

const EVERY_ADDRESS = /^(0\.0\.0\.0|::)$/;
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|vEthernet)/;

/** Real interfaces come first: a phone cannot reach a container's bridge. */
function lanHosts(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL_INTERFACE.test(one)) - Number(VIRTUAL_INTERFACE.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/**
 * Where a server that listens on this port and host is found: from its own computer, and from others.
 * With `certified`, the names in its certificate, it speaks HTTPS, and phones must use one of those.
 */
export function addressesOf(port: number, host = '::', certified?: string[]): { local: string; lan: string[] } {
  const urlOf = (name: string): string =>
    `${certified ? 'https' : 'http'}://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  const isEverywhere = EVERY_ADDRESS.test(host);
  const names = certified?.filter((name) => !isLoopback(name)) ?? [];
  const hosts = names.length > 0 ? names : isEverywhere ? lanHosts() : [host];
  return { local: urlOf(isEverywhere ? 'localhost' : host), lan: isLoopback(host) ? [] : hosts.map(urlOf) };
}

/** What `serve` prints: its addresses, and a QR code of the one that phones should open. */
export function makeBanner({ local, lan }: { local: string; lan: string[] }, isBehindProxy = false): string {
  const direct = lan.length > 0 ? encodeQR(lan[0], 'ascii') : m.serve_no_lan();
  return [
    m.serve_running(),
    '',
    m.serve_local({ address: local }),
    ...lan.map((address) => m.serve_lan({ address })),
    '',
    isBehindProxy ? m.serve_behind_proxy() : direct,
  ].join('\n');
}
