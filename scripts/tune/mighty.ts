// Trains the expert's simulated players from nothing, and rewrites their weights after each round.
// Usage: npx tsx scripts/tune/mighty.ts [--deals N] [--seed N] [--results FILE]
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { policyOf } from '$lib/bots/mighty/expert/cards/policy';
import { PRESETS } from '$lib/games/mighty/presets';
import { seededRandom, type Random } from '../../src/lib/core/random';
import { parseFlags } from '../arena/flags';
import { choicesOf, copyOf } from './mighty/copying';
import { gainOver, practise } from './mighty/practice';
import { Trainee, type Progress } from './mighty/trainee';

/** Where the training stands between two rounds. `--results` keeps it, so that a run can be taken up again. */
interface Checkpoint {
  club: Int8Array[];
  novice: Int8Array[];
  /** The trainee after each round so far. */
  earlier: Int8Array[][];
  progress: Progress;
}

const FILE = 'src/lib/bots/mighty/expert/cards/weights.json';
const UNITS = { strong: 32, plain: 16 };
const ROUNDS = 30;
/** `club` is slow, so it is watched for at most this many deals. */
const DEALS_TO_COPY = 10_000;
const [FIRST_RATE, LAST_RATE] = [0.004, 0.0002];
const TEST_DEALS = 4000;

const { deals = 1_800_000, seed, results } = parseFlags(process.argv.slice(2));
const randomFor = (round: number): Random => seededRandom(seed * 1000 + round);

function begin(): Checkpoint {
  const random = randomFor(ROUNDS + 1);
  const watched = Math.min(deals, DEALS_TO_COPY);
  const clubs = choicesOf('club', watched, random);
  return {
    club: copyOf(clubs, UNITS.plain, random).packed(),
    novice: copyOf(choicesOf('novice', watched / 4, random), UNITS.plain, random).packed(),
    earlier: [],
    progress: copyOf(clubs, UNITS.strong, random).progress,
  };
}

function save(checkpoint: Checkpoint): void {
  const encode = (weights: Int8Array): string => Buffer.from(weights).toString('base64');
  const strong = new Trainee(checkpoint.progress).packed().map(encode);
  writeFileSync(FILE, `${JSON.stringify({ strong, plain: checkpoint.club.map(encode) })}\n`);
  if (results === undefined) return;
  writeFileSync(`${results}.part`, serialize(checkpoint));
  renameSync(`${results}.part`, results);
}

function playRound({ club, novice, earlier, progress }: Checkpoint): void {
  const round = earlier.length;
  const random = randomFor(round);
  const trainee = new Trainee(progress);
  trainee.rate = FIRST_RATE + ((LAST_RATE - FIRST_RATE) * round) / (ROUNDS - 1);
  const convention = policyOf(club);
  const past = [0.3, 0.7].map((age) => policyOf(earlier.at(Math.floor(age * round)) ?? club));
  const field = [...new Array(14).fill(trainee.policy), ...past, convention, convention, convention, policyOf(novice)];
  for (let index = 0; index < deals / ROUNDS; index++) practise({ trainee, convention, field, random });
  earlier.push(trainee.packed());
  const { mean, margin } = gainOver(trainee.policy, convention, PRESETS.nts, TEST_DEALS, randomFor(ROUNDS));
  console.log(
    `Round ${round + 1} of ${ROUNDS}: gains ${mean.toFixed(2)} ± ${margin.toFixed(2)} a hand over the copy of club.`,
  );
}

const checkpoint: Checkpoint =
  results !== undefined && existsSync(results) ? deserialize(readFileSync(results)) : begin();
save(checkpoint);
while (checkpoint.earlier.length < ROUNDS) {
  playRound(checkpoint);
  save(checkpoint);
}
