import { networkInterfaces } from 'node:os';
import encodeQR from 'qr';
import { m } from '$lib/paraglide/messages';

const EVERY_ADDRESS = /^(0\.0\.0\.0|::)$/;
const LOOPBACK = /^(localhost|127\..*|::1)$/;
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|vEthernet)/;

/** Real interfaces come first: a phone cannot reach a container's bridge. */
function lanHosts(): string[] {
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => Number(VIRTUAL_INTERFACE.test(one)) - Number(VIRTUAL_INTERFACE.test(other)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** What `serve` prints: its addresses, and a QR code of the one that phones should open. */
export function makeBanner(port: number, host = '::'): string {
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  const everywhere = EVERY_ADDRESS.test(host);
  const lan = (everywhere ? lanHosts() : LOOPBACK.test(host) ? [] : [host]).map(urlOf);
  return [
    m.serve_running(),
    '',
    m.serve_local({ address: urlOf(everywhere ? 'localhost' : host) }),
    ...lan.map((address) => m.serve_lan({ address })),
    '',
    lan.length > 0 ? encodeQR(lan[0], 'ascii') : m.serve_no_lan(),
  ].join('\n');
}
