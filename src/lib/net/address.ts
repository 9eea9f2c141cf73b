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

/** Another way into the same room: see room/side-door.ts. */
export function sideDoorAddress(code: string, door: number): string {
  return `${codeAddress(code)}-${door}`;
}

/** Trying a room's side doors tells no more than trying its code, so they count as one guess. */
export function withoutSideDoor(address: string): string {
  return address.replace(/-\d$/, '');
}

export function isCodeAddress(address: string): boolean {
  return address.startsWith(CODE_PREFIX);
}
