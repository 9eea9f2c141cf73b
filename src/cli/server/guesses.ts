import { withoutSideDoor } from '$lib/net/address';
import { Allowance } from '$lib/net/allowance';

const CODES_AT_ONCE = 30;
const CODES_PER_SECOND = 0.5;
const CODES_REMEMBERED = 100;
const CALLERS_REMEMBERED = 10_000;

interface Caller {
  allowance: Allowance;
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

/** Limits how many different room codes one network address may try. Trying the same code again is free. */
export class GuessLimit {
  private readonly callers = new Map<string, Caller>();

  allows(address: string, name: string, now: number): boolean {
    const code = withoutSideDoor(name);
    const network = networkOf(address);
    const caller = this.callers.get(network) ?? {
      allowance: new Allowance(CODES_AT_ONCE, CODES_PER_SECOND),
      codes: new Set(),
    };
    this.callers.delete(network);
    this.callers.set(network, caller);
    dropOldest(this.callers, CALLERS_REMEMBERED);

    if (!caller.codes.delete(code) && !caller.allowance.spend(now)) return false;
    caller.codes.add(code);
    dropOldest(caller.codes, CODES_REMEMBERED);
    return true;
  }
}
