import { execFileSync } from 'node:child_process';

const RULES = `table inet no_udp {
  chain output {
    type filter hook output priority 0;
    meta l4proto udp counter drop
  }
}`;

/** Only inside `ranIsolated`. Gives the way to let UDP through again, which counts the packets that were dropped. */
export function dropUdp() {
  if (!process.env.ISOLATED_NETWORK) throw new Error('This must run in a network namespace of its own.');
  execFileSync('nft', ['-f', '-'], { input: RULES });
  return () => {
    const listing = execFileSync('nft', ['list', 'table', 'inet', 'no_udp'], { encoding: 'utf8' });
    execFileSync('nft', ['delete', 'table', 'inet', 'no_udp']);
    return Number(/packets (\d+)/.exec(listing)![1]);
  };
}
