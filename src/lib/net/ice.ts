export const MOST_ICE_SERVERS = 6;

export interface IceServer {
  urls: string;
  username?: string;
  credential?: string;
}

const ICE_SERVER =
  /^(?<scheme>stun|turns?):(?:\/\/)?(?:(?<username>[^\s]+):(?<credential>[^\s:]+)@)?(?<host>[a-z\d][a-z\d.-]*|\[[a-f\d:]+\])(?::(?<port>\d{1,5}))?(?<query>\?transport=(?:udp|tcp))?$/i;

/** Reads `stun:HOST:PORT` or `turn:USER:PASSWORD@HOST:PORT`. Null for anything that a browser would refuse. */
export function parseIceServer(text: string): IceServer | null {
  const parts = text.length <= 300 ? ICE_SERVER.exec(text.normalize('NFKC').trim())?.groups : undefined;
  if (!parts) return null;
  const { scheme, username, credential, host, port, query = '' } = parts;
  if (port !== undefined && (Number(port) < 1 || Number(port) > 65535)) return null;
  const urls = `${scheme}:${host}${port ? `:${port}` : ''}${query}`.toLowerCase();
  if (urls.startsWith('stun:')) return username || query ? null : { urls };
  return username ? { urls, username, credential } : null;
}
