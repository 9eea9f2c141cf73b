import * as v from 'valibot';
import { type IceServer, MOST_ICE_SERVERS, parseIceServer } from './ice';

export interface Broker {
  host: string;
  port: number;
  path: string;
  secure: boolean;
  key: string;
}

/** Everything that a connection needs to know. */
export interface Network {
  broker: Broker;
  iceServers: IceServer[];
  relayOnly: boolean;
}

/** Reads a PeerServer's address. Without a scheme it is HTTPS; `?key=` names its API key. */
export function parseBroker(text: string): Broker | null {
  const clean = text.normalize('NFKC').trim();
  if (clean.length > 300 || /\s/.test(clean)) return null;
  let url: URL;
  try {
    url = new URL(clean.includes('://') ? clean : `https://${clean}`);
  } catch {
    return null;
  }
  if (!/^(http|ws)s?:$/.test(url.protocol) || url.username || url.password) return null;
  const secure = url.protocol.endsWith('ss:') || url.protocol === 'https:';
  const key = url.searchParams.get('key') ?? 'peerjs';
  if (!/^[\w-]+$/.test(key)) return null;
  const path = url.pathname.replace(/\/?$/, '/');
  return { host: url.hostname, port: Number(url.port || (secure ? 443 : 80)), path, secure, key };
}

export const iceListSchema = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.check((text) => parseIceServer(text) !== null),
    ),
  ),
  v.maxLength(MOST_ICE_SERVERS),
);

/** What a player or an invite sets, as they wrote it. */
export const networkSettingsSchema = v.object({
  /** Null to find it automatically. */
  broker: v.nullable(
    v.pipe(
      v.string(),
      v.check((text) => parseBroker(text) !== null),
    ),
  ),
  ice: iceListSchema,
  relayOnly: v.boolean(),
});
export type NetworkSettings = v.InferOutput<typeof networkSettingsSchema>;

export const AUTOMATIC_NETWORK: NetworkSettings = { broker: null, ice: [], relayOnly: false };

/** What the app uses unless told otherwise. */
export interface DefaultNetwork {
  broker: string;
  ice: string[];
}

export const PUBLIC_NETWORK: DefaultNetwork = {
  broker: 'https://0.peerjs.com/',
  ice: ['stun:stun.l.google.com:19302', 'stun:stun.cloudflare.com:3478'],
};

/** An invite names the broker. The player's own STUN and TURN servers still help from their side. */
export function withInvite(own: NetworkSettings, invited: NetworkSettings): NetworkSettings {
  return {
    broker: invited.broker,
    ice: [...new Set([...invited.ice, ...own.ice])].slice(0, MOST_ICE_SERVERS),
    relayOnly: invited.relayOnly || own.relayOnly,
  };
}

/** A broker comes with its own ICE servers: one that the player names comes with none. */
export function iceServersOf(settings: NetworkSettings, fallback: DefaultNetwork | null): IceServer[] {
  const ice = new Set([...settings.ice, ...(settings.broker === null && fallback ? fallback.ice : [])]);
  return [...ice].flatMap((text) => parseIceServer(text) ?? []);
}

export function resolveNetwork(settings: NetworkSettings, fallback: DefaultNetwork | null): Network | null {
  const broker = parseBroker(settings.broker ?? fallback?.broker ?? '');
  return broker && { broker, iceServers: iceServersOf(settings, fallback), relayOnly: settings.relayOnly };
}

export function canLinkByWebRtc({ relayOnly, iceServers }: Network): boolean {
  return !relayOnly || iceServers.some(({ urls }) => urls.startsWith('turn'));
}

export function mayHaveRelay({ broker }: Network): boolean {
  return broker.host !== parseBroker(PUBLIC_NETWORK.broker)?.host;
}
