const CODE_PREFIX = 'pocket-table-room-';
const LOOPBACK = /^(localhost|(::ffff:)?127\.[\d.]+|::1|\[::1\])$/;

/** Where `pocket-table serve` tells the app, beside its page, that it has a broker and which ICE servers to use. */
export const SERVED_NETWORK_FILE = 'network.json';

/** The name under which a room's code is registered at the broker. */
export function codeAddress(code: string): string {
  return CODE_PREFIX + code;
}

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

export function isCodeAddress(address: string): boolean {
  return address.startsWith(CODE_PREFIX);
}
