// Runs the given commands at the same time, and fails if any does. Only the first prints as it goes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

async function run(command, index) {
  const child = spawn(command, { shell: true, stdio: index === 0 ? 'inherit' : ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [code] = await once(child, 'close');
  return { command, code, output };
}

for (const { command, code, output } of await Promise.all(process.argv.slice(2).map(run))) {
  process.stdout.write(Buffer.concat(output));
  if (code === 0) continue;
  console.error(`Failed: ${command}`);
  process.exitCode = 1;
}
