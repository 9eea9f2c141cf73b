import * as v from 'valibot';
import { isLoopback, SERVED_NETWORK_FILE } from '../address';
import { parseJson } from '$lib/core/json';
import { type DefaultNetwork, iceListSchema, PUBLIC_NETWORK } from '../network';
import type { Loss } from '../transport';

const TIMEOUT = 10_000;
const MOST_LENGTH = 10_000;

const staticSchema = v.object({ static: v.literal(true) });
const servedSchema = v.object({
  pocketTable: v.number(),
  ice: iceListSchema,
  lifetime: v.optional(v.pipe(v.number(), v.minValue(1))),
  lan: v.optional(v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/))),
});

export type NoAnswer = Extract<Loss, 'asleep' | 'noBroker'>;

export interface FoundNetwork extends DefaultNetwork {
  /** Where other devices find the app, when this one knows it only as localhost. */
  lan?: string;
  /** Seconds until the TURN passwords expire, if they do. */
  lifetime?: number;
}

/** The folder that the app was loaded from. */
export function ownSite(): string {
  return new URL('.', location.href).href;
}

function builtInNetwork(): DefaultNetwork {
  const broker: string | undefined = import.meta.env.VITE_BROKER;
  const ice = String(import.meta.env.VITE_ICE ?? '')
    .split(/\s+/)
    .filter(Boolean);
  return broker ? { broker, ice } : { ...PUBLIC_NETWORK, ice: [...ice, ...PUBLIC_NETWORK.ice] };
}

/** A static host gives the build's own file, or says that there is none. Anything else may be a proxy's page. */
function isStaticHost(status: number, text: string): boolean {
  return status === 404 || parseJson(staticSchema, text, MOST_LENGTH) !== null;
}

/**
 * The page's own server if that is `pocket-table serve`, else the broker named at build time, else the public one.
 * It fails if the page's server gives no clear answer: guessing could send a private room to the public broker.
 */
export async function findDefaultNetwork(): Promise<FoundNetwork | NoAnswer> {
  const site = ownSite();
  const signal = AbortSignal.timeout(TIMEOUT);
  try {
    const response = await fetch(site + SERVED_NETWORK_FILE, { cache: 'no-store', signal });
    const text = await response.text();
    const served = parseJson(servedSchema, text, MOST_LENGTH);
    if (!served) return isStaticHost(response.status, text) ? builtInNetwork() : 'asleep';
    // A proxy may make every caller look like localhost to the server.
    const lan = isLoopback(location.hostname) ? served.lan : undefined;
    return { broker: site, ice: served.ice, lifetime: served.lifetime, lan };
  } catch {
    return signal.aborted ? 'asleep' : 'noBroker';
  }
}
