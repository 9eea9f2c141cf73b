import { excerpt } from '$lib/games/problem';
import { m } from '$lib/paraglide/messages';
import { version } from '../../package.json';
import { followSystemLanguage } from './language';
import { UsageError } from './usage';

type Command = (args: string[]) => Promise<number>;

const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./serve')).serve,
  check: async () => (await import('./check')).check,
  hint: async () => (await import('./hint')).hint,
  deck: async () => (await import('./deck')).deck,
};

async function run([name, ...args]: string[]): Promise<number> {
  if (name === '--version' || name === '-v') {
    console.log(version);
    return 0;
  }
  if (name === undefined || name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(m.cli_help());
    return 0;
  }
  if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(m.cli_unknown_command({ name: excerpt(name) }));
  return (await COMMANDS[name]())(args);
}

followSystemLanguage();
// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
run(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    console.error(`pocket-table: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  },
);
