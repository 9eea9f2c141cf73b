import { spawnSync } from 'node:child_process';

export function command(...flags: string[]) {
  return spawnSync(process.execPath, ['--import', 'tsx', 'tests/simulator/main.ts', ...flags], { encoding: 'utf8' });
}
