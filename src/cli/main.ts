import { excerpt } from '$lib/core/problem';
import { m } from '$lib/paraglide/messages';
import { version } from '../../package.json';
import { followSystemLanguage } from './language';
import { DEFAULT_PORT, DEFAULT_TURN_LIFETIME } from './server/flags';
import { UsageError } from './usage';

interface Command {
  help(): string;
  load(): Promise<(args: string[]) => Promise<number>>;
}

const COMMANDS: Record<string, Command> = {
  serve: {
    help: () => m.serve_help({ port: DEFAULT_PORT, lifetime: DEFAULT_TURN_LIFETIME }),
    load: async () => (await import('./serve')).serve,
  },
  check: { help: m.cli_check_help, load: async () => (await import('./check')).check },
  hint: { help: m.cli_hint_help, load: async () => (await import('./hint')).hint },
  review: { help: m.cli_review_help, load: async () => (await import('./review')).reviewGames },
  daily: { help: m.cli_daily_help, load: async () => (await import('./daily')).daily },
  deck: { help: m.cli_deck_help, load: async () => (await import('./deck')).deck },
  cards: { help: m.cli_cards_help, load: async () => (await import('./cards')).cards },
};

function commandNamed(name: string): Command {
  if (Object.hasOwn(COMMANDS, name)) return COMMANDS[name];
  const text = excerpt(name);
  throw new UsageError(
    name.startsWith('-') ? m.cli_unknown_flag({ flag: text }) : m.cli_unknown_command({ name: text }),
  );
}

async function run(args: string[]): Promise<number> {
  const [name, ...rest] = args;
  const has = (...flags: string[]): boolean => args.some((arg) => flags.includes(arg));
  if (has('--version', '-v', '-V')) {
    console.log(version);
  } else if (name === undefined || name === 'help' || has('--help', '-h')) {
    const topic = args.find((arg) => Object.hasOwn(COMMANDS, arg));
    console.log(topic === undefined ? m.cli_help() : COMMANDS[topic].help());
  } else {
    return (await commandNamed(name).load())(rest);
  }
  return 0;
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
