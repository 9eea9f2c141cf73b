// Installs the dependencies on a fresh clone, and again whenever one is not at its pinned version.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const manifestIn = (folder) =>
  existsSync(`${folder}/package.json`) ? JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) : {};
const { dependencies, devDependencies } = manifestIn('.');
const pinned = Object.entries({ ...dependencies, ...devDependencies });

if (pinned.some(([name, version]) => manifestIn(`node_modules/${name}`).version !== version)) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
