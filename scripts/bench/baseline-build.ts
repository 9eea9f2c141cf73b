import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const COMMIT = 'e07c95a6291a782bbc28d8d3c8f92c1a91c4f337';
const CACHE = `node_modules/.cache/baseline-${COMMIT}`;

/** The folder of the site that taps are compared with. The first call builds it from the repository's history. */
export function baselineBuild(): string {
  if (existsSync(CACHE)) return CACHE;
  console.error(`Building ${COMMIT.slice(0, 7)} to compare with.`);
  const clone = mkdtempSync(join(tmpdir(), 'pocket-table-baseline-'));
  try {
    execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', '.', clone]);
    execFileSync('git', ['checkout', '--quiet', '--detach', COMMIT], { cwd: clone });
    // Installing builds it too.
    execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: clone });
    // A copy that is cut short must not pass for a whole one.
    cpSync(join(clone, 'build'), `${CACHE}.part`, { recursive: true });
    renameSync(`${CACHE}.part`, CACHE);
    return CACHE;
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
}
