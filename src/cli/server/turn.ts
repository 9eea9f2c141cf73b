import { createHmac, randomBytes } from 'node:crypto';

/** TURN servers that share a secret with this one, as coturn's `use-auth-secret` has it. */
export interface SharedTurn {
  /** Each as `turn:HOST:PORT`, with no user. */
  servers: string[];
  secret: string;
  /** Seconds for which a password opens new relays. */
  lifetime: number;
}

export function withUser(server: string, username: string, password: string): string {
  return server.replace(/:(\/\/)?/, () => `:${username}:${password}@`);
}

/** The servers as `parseIceServer` reads them. Each caller is a user of its own, so coturn's quotas apply to each. */
export function issueTurn({ servers, secret, lifetime }: SharedTurn, now: number): string[] {
  const username = `${Math.floor(now / 1000) + lifetime}:${randomBytes(6).toString('hex')}`;
  const password = createHmac('sha1', secret).update(username).digest('base64');
  return servers.map((server) => withUser(server, username, password));
}
