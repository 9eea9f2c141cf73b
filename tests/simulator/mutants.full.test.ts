import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { MUTANTS } from './mutants';

const COPIED = ['core', 'games', 'net', 'records', 'room', 'table'].map((layer) => `src/lib/${layer}`);
let copy = '';

function simulateCopy(...flags: string[]) {
  const options = { cwd: copy, encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
  return spawnSync(process.execPath, ['--import', 'tsx', 'tests/simulator/main.ts', ...flags], options);
}

beforeAll(() => {
  copy = mkdtempSync(join(tmpdir(), 'pocket-table-mutant-'));
  for (const path of [...COPIED, 'tests/simulator', 'tests/support', 'package.json']) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
  const compilerOptions = { target: 'esnext', paths: { '$lib/*': ['./src/lib/*'] } };
  writeFileSync(join(copy, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
});

afterAll(() => rmSync(copy, { recursive: true }));

it.each(MUTANTS)('the simulator notices if it is no longer so that $rule', ({ file, patches, breaks }) => {
  const path = join(copy, 'src/lib', file);
  const sound = readFileSync(path, 'utf8');
  const broken = patches.reduce((source, [upholds, instead]) => {
    expect(source).toMatch(upholds);
    return source.replace(upholds, instead);
  }, sound);
  writeFileSync(path, broken);
  const { status, stdout } = simulateCopy('--runs', '1000');
  writeFileSync(path, sound);

  const [, seed, invariant] = stdout.match(/^Seed (\d+) breaks "(.+?)":/m) ?? [];
  expect(status).toBe(1);
  expect(breaks).toContain(invariant);
  expect(stdout).toContain(`--seed ${seed} --runs 1`);
  // It is the patch that fails this seed.
  expect(simulateCopy('--seed', seed, '--runs', '1').status).toBe(0);
});
