import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { expect, it } from 'vitest';
import { parseServeFlags } from '../src/cli/server/flags';
import { callerBehind } from '../src/cli/server/proxies';

it("Render's command takes its port, and finds the caller behind its proxies whatever the caller claims", () => {
  const [, args] = readFileSync('render.yaml', 'utf8').split('pocket-table.js serve');
  const flags = parseServeFlags(args.trim().split(/\s+/), { PORT: '10000' });
  if (typeof flags === 'string') throw new Error(flags);
  expect(flags.port).toBe(10000);
  const request = {
    socket: { remoteAddress: '::ffff:10.20.0.1' },
    headers: { 'x-forwarded-for': '198.51.100.1,203.0.113.7, 172.71.0.1, 10.19.0.1' },
  };
  expect(callerBehind(flags.proxies)(request as unknown as IncomingMessage)).toBe('203.0.113.7');
});

it('the build tells GitHub Pages to keep _app/', () => {
  expect(existsSync('build/.nojekyll')).toBe(true);
});
