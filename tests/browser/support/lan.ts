import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from './chromium';

export const LAN_SERVER = '10.8.0.1';

const addressOf = (index: number) => `10.8.0.${index + 2}`;
const shell = (lines: string[]) => execFileSync('sh', ['-ec', lines.join('\n')]);

/** Browsers that each have a network namespace of their own, on one switch. Only for a test that `ranIsolated`. */
export async function openLan(count: number, folder: string) {
  if (!process.env.ISOLATED_NETWORK) throw new Error('This must run in a network namespace of its own.');
  mkdirSync(folder, { recursive: true });
  shell(['ip link add switch type bridge', `ip address add ${LAN_SERVER}/24 dev switch`, 'ip link set switch up']);
  const holders: ChildProcess[] = [];
  const browsers: Browser[] = [];
  const enter = (index: number) => `nsenter -t ${holders[index].pid} -n`;

  for (let index = 0; index < count; index++) {
    // It holds the namespace open until this process ends.
    const holder = spawn('unshare', ['-n', 'sh', '-c', 'echo && exec cat']);
    holders.push(holder);
    await once(holder.stdout, 'data');
    shell([
      `ip link add port${index} type veth peer name wifi netns ${holder.pid}`,
      `ip link set port${index} master switch up`,
      ...[
        'link set lo up',
        'link set wifi addrgenmode none',
        `address add ${addressOf(index)}/24 dev wifi`,
        'link set wifi up',
        `route add default via ${LAN_SERVER}`,
      ].map((command) => `${enter(index)} ip ${command}`),
    ]);
    const executablePath = join(folder, `browser-${index}`);
    const program = LAUNCH_OPTIONS.executablePath ?? chromium.executablePath();
    writeFileSync(executablePath, `#!/bin/sh\nexec ${enter(index)} '${program}' "$@"\n`, { mode: 0o755 });
    // A page on plain HTTP names its address by mDNS, so those names must resolve.
    const args = [...LAUNCH_OPTIONS.args, `--host-resolver-rules=MAP game.test ${LAN_SERVER}`];
    browsers.push(await chromium.launch({ executablePath, args }));
  }

  return {
    browsers,
    /** Drops every packet between two of them. Gives the way to let them through again. */
    block(one: number, other: number) {
      const nft = (input: string) => execFileSync('sh', ['-c', `${enter(one)} nft -f -`], { input });
      nft(`table ip apart {
        chain input { type filter hook input priority 0; ip saddr ${addressOf(other)} drop; }
        chain output { type filter hook output priority 0; ip daddr ${addressOf(other)} drop; }
      }`);
      return () => nft('delete table ip apart');
    },
    async close() {
      for (const browser of browsers) await browser.close();
      for (const holder of holders) holder.kill();
    },
  };
}
