const CODE_PREFIX = 'pocket-table-room-';
const LOOPBACK = /^(localhost|(::ffff:)?127\.[\d.]+|::1|\[::1\])$/;

/** Where `pocket-table serve` tells the app, beside its page, that it has a broker and which ICE servers to use. The build's own copy says that there is none. */
export const SERVED_NETWORK_FILE = 'network.json';

/** The name under which a room's code is registered at the broker. */
export function codeAddress(code: string): string {
  return CODE_PREFIX + code;
}

/** A device's name at the broker. It holds the code as every name of the room does, for a proxy to hash on. */
export function deviceAddress(code: string, tag: string): string {
  return `pocket-table-${code}-${tag}`;
}

export function isDeviceAddress(address: string): boolean {
  return /^pocket-table-\d{8}-/.test(address);
}

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/** Another way into the same room: see room/entry/spare-address.ts. */
export function spareCodeAddress(code: string, door: number): string {
  return `${codeAddress(code)}-${door}`;
}

/** The code that an address answers for, as its own or as a spare address. Null for any other. */
export function codeAt(address: string): string | null {
  return address.startsWith(CODE_PREFIX) ? address.slice(CODE_PREFIX.length).replace(/-\d$/, '') : null;
}
