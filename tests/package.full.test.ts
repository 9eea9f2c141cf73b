import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { readCases } from './suites/cases';
import { spawnServe } from './support/serve';

// What npm tells its own scripts would send a nested npm back to this checkout.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|.*proxy))|NODE_ENV|VITEST)/.test(name),
    ),
  ),
  LC_ALL: 'C',
};

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pocket-table-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function packTarball() {
  const folder = scratchFolder();
  execFileSync('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder], { env });
  return join(folder, readdirSync(folder)[0]);
}

it.each([
  ['a tarball', packTarball],
  ['a git URL', () => `git+${pathToFileURL(resolve('.'))}`],
])('installed from %s, the command serves the app and reads records and decks', async (_, source) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{}');
  execFileSync('npm', ['install', '--no-audit', '--no-fund', source()], { cwd, env });
  const command = join(cwd, 'node_modules/.bin/pocket-table');
  const run = (args: string, input = '') =>
    execFileSync(command, args.split(' '), { cwd, env, input, encoding: 'utf8' });

  const [record] = readCases('mighty-nts');
  expect(JSON.parse(run('check --json -', JSON.stringify(record))).scores).toEqual(record.expect.scores);
  expect(['keep\n', 'redeal\n']).toContain(run('hint -', JSON.stringify({ ...record, moves: [] })));
  const starter = run('deck --starter');
  expect(run('deck -', starter.toUpperCase())).toBe(starter);

  expect(run('--version')).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const name of ['serve', 'check', 'hint', 'deck'])
    expect(run(`${name} --help`)).toContain(`pocket-table ${name}`);

  const server = await spawnServe([], { bin: command, cwd, env });
  onTestFinished(() => void server.process.kill());
  expect(await (await fetch(server.url)).text()).toContain('<title>Pocket Table</title>');
  for (const flags of [`--host 127.0.0.1 --port ${server.port}`, '--prot 1']) {
    const { status, stderr } = spawnSync(command, ['serve', ...flags.split(' ')], { cwd, env, encoding: 'utf8' });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(/^.*(in use|--prot).*\n$/) });
  }
  expect(await server.stop()).toBe(0);
});
