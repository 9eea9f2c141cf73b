import { Allowance } from '$lib/net/allowance';

/** Each is so many at once, then so many a second. */
const MISSES = [30, 0.5] as const;
/** Asking to open a code also tells whether it is in use. This is more than a campus needs. */
const OPENINGS = [600, 2] as const;
const CODES_REMEMBERED = 200;
const CALLERS_REMEMBERED = 10_000;

interface Caller {
  misses: Allowance;
  openings: Allowance;
  codes: Set<string>;
}

function dropOldest(collection: Set<string> | Map<string, unknown>, most: number): void {
  for (const key of collection.keys()) {
    if (collection.size <= most) return;
    collection.delete(key);
  }
}

/** One subscriber holds a whole IPv6 /64, so its addresses count as one. */
function networkOf(address: string): string {
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Limits how many wrong room codes one network address may try. Trying the same code again is free. */
export class GuessLimit {
  private readonly callers = new Map<string, Caller>();

  /** A right code costs nothing, but seems wrong to a caller who has no miss left. */
  mayTry(address: string, code: string, exists: boolean, now: number): boolean {
    return this.allows(address, code, ({ misses }) => (exists ? misses.has(now) : misses.spend(now)));
  }

  /** Being told that a code is taken confirms it as well as a call does. */
  mayOpen(address: string, code: string, isTaken: boolean, now: number): boolean {
    return this.allows(address, code, ({ openings, misses }) => openings.spend(now) && (!isTaken || misses.has(now)));
  }

  private allows(address: string, code: string, pays: (caller: Caller) => boolean): boolean {
    const network = networkOf(address);
    const caller = this.callers.get(network) ?? {
      misses: new Allowance(...MISSES),
      openings: new Allowance(...OPENINGS),
      codes: new Set(),
    };
    this.callers.delete(network);
    this.callers.set(network, caller);
    dropOldest(this.callers, CALLERS_REMEMBERED);

    if (!caller.codes.delete(code) && !pays(caller)) return false;
    caller.codes.add(code);
    dropOldest(caller.codes, CODES_REMEMBERED);
    return true;
  }
}
