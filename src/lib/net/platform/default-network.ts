import * as v from 'valibot';
import { isLoopback, SERVED_NETWORK_FILE } from '../address';
import { parseJson } from '../json';
import { type DefaultNetwork, iceListSchema, PUBLIC_NETWORK } from '../network';

const TIMEOUT = 5000;

const servedSchema = v.object({
  pocketTable: v.number(),
  ice: iceListSchema,
  lifetime: v.optional(v.pipe(v.number(), v.minValue(1))),
  lan: v.optional(v.pipe(v.string(), v.regex(/^https?:\/\/\S+$/))),
});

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

/**
 * The page's own server if that is `pocket-table serve`, else the broker named at build time, else the public one.
 * Null if the page's server cannot be asked: guessing could send a private room to the public broker.
 */
export async function findDefaultNetwork(): Promise<FoundNetwork | null> {
  const site = ownSite();
  try {
    const response = await fetch(site + SERVED_NETWORK_FILE, {
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    if (response.status >= 500) return null;
    const served = parseJson(servedSchema, await response.text(), 10_000);
    if (!served) return builtInNetwork();
    // A proxy may make every caller look like localhost to the server.
    const lan = isLoopback(location.hostname) ? served.lan : undefined;
    return { broker: site, ice: served.ice, lifetime: served.lifetime, lan };
  } catch {
    return null;
  }
}
