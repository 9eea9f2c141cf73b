import encodeQR from 'qr';
import { m } from '$lib/paraglide/messages';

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
