import { parseArgs } from 'node:util';
import { simulate, type Report } from './run';

const USAGE = `Usage: npm run simulate -- [--seed N] [--runs N] [--trace] [--keep-going]

  --seed N      The first run's seed. Each further run takes the next. Default 1.
  --runs N      Default 300.
  --trace       Print each run's whole trace, with every table message.
  --keep-going  List every failing seed, and print no trace.`;

const TRACE_TAIL = 150;

function readFlags() {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      runs: { type: 'string', default: '300' },
      trace: { type: 'boolean', default: false },
      'keep-going': { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  });
  const whole = (flag: 'seed' | 'runs', least: number) => {
    const text = values[flag].normalize('NFKC').replace(/[\s,_]/g, '');
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new Error(`--${flag} must be a whole number from ${least}, not "${values[flag]}".`);
  };
  return { ...values, seed: whole('seed', 0), runs: whole('runs', 1) };
}

function tally(words: string[]) {
  return [...new Set(words)]
    .sort()
    .map((word) => `${words.filter((other) => other === word).length} ${word}`)
    .join(', ');
}

function summarise(reports: Omit<Report, 'trace'>[]) {
  console.log(`Games: ${tally(reports.map(({ game }) => game))}.`);
  console.log(`Tables: ${tally(reports.map(({ seats }) => `of ${seats}`))}.`);
  console.log(`Matches: ${tally(reports.flatMap(({ endings }) => endings))}.`);
  console.log(`Elections won: ${reports.reduce((sum, { takeovers }) => sum + takeovers, 0)}.`);
  console.log(`Pairs linked through a third: ${reports.reduce((sum, { relayed }) => sum + relayed, 0)}.`);
  console.log(`Pairs linked through the server: ${reports.reduce((sum, { served }) => sum + served, 0)}.`);
  const times = reports.flatMap(({ takeoverTimes }) => takeoverTimes).sort((one, other) => one - other);
  if (times.length === 0) return;
  const at = (share: number) => `${(times[Math.ceil(share * times.length) - 1] / 1000).toFixed(1)} s`;
  console.log(
    `Takeover on a sound network, ${times.length} times: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}.`,
  );
}

async function main() {
  let flags;
  try {
    flags = readFlags();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    return 2;
  }
  if (flags.help) {
    console.log(USAGE);
    return 0;
  }
  const reports = [];
  for (let seed = flags.seed; seed < flags.seed + flags.runs; seed++) {
    const { trace, ...report } = await simulate(seed, flags.trace);
    reports.push(report);
    if (flags.trace) console.log(trace.join('\n'));
    if (!report.failure) continue;
    if (!flags.trace && !flags['keep-going']) console.log(trace.slice(-TRACE_TAIL).join('\n'));
    console.log(`Seed ${seed} breaks "${report.failure.invariant}": ${report.failure.detail}`);
    if (flags['keep-going']) continue;
    console.log(`Repeat it with: npm run simulate -- --seed ${seed} --runs 1 --trace`);
    return 1;
  }
  summarise(reports);
  const failed = reports.filter(({ failure }) => failure).length;
  console.log(
    failed > 0
      ? `${failed} of ${flags.runs} runs failed.`
      : `${flags.runs} runs from seed ${flags.seed}: every invariant held.`,
  );
  return failed > 0 ? 1 : 0;
}

process.exitCode = await main();
