import encodeQR from 'qr';
import { m } from '$lib/paraglide/messages';

/** What `serve` prints: its addresses, and a QR code of the one that phones should open. */
export function makeBanner({ local, lan }: { local: string; lan: string[] }): string {
  return [
    m.serve_running(),
    '',
    m.serve_local({ address: local }),
    ...lan.map((address) => m.serve_lan({ address })),
    '',
    lan.length > 0 ? encodeQR(lan[0], 'ascii') : m.serve_no_lan(),
  ].join('\n');
}
