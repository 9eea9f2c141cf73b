import { writeFileSync } from 'node:fs';
import { compare } from '$lib/bots/coaching';
import { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
import { mightyReviewer } from '$lib/bots/mighty/expert/reviewer';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import { assessMoves } from '$lib/bots/search/search';
import type { MoveValue } from '$lib/bots/search/verdict';
import { seededRandom, shuffled } from '$lib/core/random';
import { NOBODY, type Move } from '$lib/games/game';
import { mighty } from '$lib/games/mighty/mighty';
import { suitOf } from '$lib/games/mighty/cards';
import { Kind, PASS, kindOf, trumpOf } from '$lib/games/mighty/moves';
import { PRESETS } from '$lib/games/mighty/presets';
import type { View } from '$lib/games/mighty/view';
import type { Position } from '$lib/practice/drills';
import { makeRecord } from '$lib/records/record';

// Writes the drills for each skill: positions in which a quick bot goes wrong, and one move is clearly the best.

const FILE = 'src/lib/ui/games/mighty/coach/drills.json';
const SKILLS = ['bidding', 'exchange', 'declaring', 'helping', 'defending'];
const FOR_A_SKILL = 12;
/** Each of these would otherwise be most of its skill's set. `auction` is a bid, and leaves room for passes. */
const MOST_OF: Record<string, number> = { auction: 10, discard: 6, contract: 6, friend: 6 };
/** A suit of this length tempts a player to bid. */
const LONG_SUIT = 4;
/** Both are above what a review asks, so that a phone's own samples agree. */
const LEAST_GAIN = 0.8;
const ERRORS_NEEDED = 4;
/** Within this, another card is the same play. */
const TWIN = 0.1;
const WORK = { glance: 100, look: 1000, proof: 5000 };

const random = seededRandom(1);
const found: (Position & { kind: string })[] = [];
const countOf = (test: (position: (typeof found)[number]) => boolean): number => found.filter(test).length;
const isFull = (skill: string): boolean => countOf((position) => position.skill === skill) >= FOR_A_SKILL;

const isTwin = (gain: number, error: number): boolean => Math.abs(gain) + error < TWIN;
const looksClear = ([, ...others]: MoveValue[]): boolean =>
  others.every(({ cost, costError }) => cost >= LEAST_GAIN || isTwin(cost, costError));

/** The best move, the one that tempts and its cost. The proof is on samples that did not choose the move. */
async function drillAt(view: View, seed: number): Promise<[Move, Move, number] | null> {
  const isLong = (move: Move): boolean =>
    kindOf(move) === Kind.bid && view.hand.filter((card) => suitOf(card) === trumpOf(move)).length >= LONG_SUIT;
  const tempting = [
    ...(['club', 'novice'] as const).map((level) => mightyBots.choose(view, level, random)),
    ...view.legal.filter(isLong).slice(0, 1),
  ];
  const costOf = (values: MoveValue[], move: Move): number => values.find((value) => value.move === move)?.cost ?? 0;
  let values: MoveValue[] = [];
  for (const work of [WORK.glance, WORK.look]) {
    values = assessMoves(mightyExpert, view, { seed, work, focus: tempting });
    if (!looksClear(values) || tempting.every((move) => costOf(values, move) < LEAST_GAIN)) return null;
  }
  const [{ move: best }, ...others] = values;
  const gains = new Map<Move, number>();
  for (const { move, cost, costError } of others) {
    if (!tempting.includes(move) && cost - 2 * ERRORS_NEEDED * costError > LEAST_GAIN) continue;
    const { gain, error } = await compare({ game: mighty.id, view, seed, work: WORK.proof, choices: [[best], [move]] });
    if (!isTwin(gain, error) && (gain < LEAST_GAIN || gain < ERRORS_NEEDED * error)) return null;
    gains.set(move, gain);
  }
  const worse = tempting.find((move) => (gains.get(move) ?? 0) >= LEAST_GAIN);
  return worse === undefined ? null : [best, worse, gains.get(worse) ?? 0];
}

/** Looks through one hand among `club` bots, and takes one position from it at most. */
async function searchHand(number: number): Promise<void> {
  const deal = mighty.deal(PRESETS.nts, [], number % 5, random);
  const state = mighty.start(PRESETS.nts, deal);
  const moves: string[] = [];
  const choices: { view: View; step: number; write: (move: Move) => string }[] = [];
  for (let seat = mighty.toMove(state); seat !== NOBODY; seat = mighty.toMove(state)) {
    const [view, before, mover] = [mighty.view(state, seat), mighty.copy(state), seat];
    if (view.legal.length > 1)
      choices.push({ view, step: moves.length, write: (move) => mighty.writeMove(before, mover, move) });
    const move = mightyBots.choose(view, 'club', random);
    moves.push(mighty.writeMove(state, seat, move));
    mighty.apply(state, seat, move);
  }
  for (const { view, step, write } of shuffled(choices, random)) {
    const skill = mightyReviewer.skillOf(view);
    const hasEnough = (kind: string): boolean => countOf((position) => position.kind === kind) >= MOST_OF[kind];
    const isWanted = !isFull(skill) && view.phase !== 'throwIn' && !(skill === 'exchange' && hasEnough(view.phase));
    // Of the discards only the last has one answer: the others may come in any order.
    if (!isWanted || (view.phase === 'discard' && view.discardCount < 2)) continue;
    const drill = await drillAt(view, number);
    const kind = drill?.[0] === PASS ? 'pass' : view.phase;
    if (!drill || (skill === 'bidding' && hasEnough(kind))) continue;
    const [best, worse, cost] = drill;
    // These are the samples that a phone judges the answer on.
    if (!(await compare({ game: mighty.id, view, seed: step, choices: [[best], [worse]] })).isClear) continue;
    const record = { ...makeRecord(mighty, PRESETS.nts, deal, moves.slice(0, step)), rules: 'nts' };
    found.push({ kind, skill, record, best: [write(best)], worse: [write(worse)], cost: Number(cost.toFixed(1)) });
    console.log(`hand ${number}: ${skill}, ${write(best)} for ${write(worse)}, ${cost.toFixed(1)}`);
    return;
  }
}

for (let number = 0; !SKILLS.every(isFull); number++) await searchHand(number);
// The plainest first.
const lines = found
  .sort((one, other) => SKILLS.indexOf(one.skill) - SKILLS.indexOf(other.skill) || other.cost - one.cost)
  .map((position) => JSON.stringify({ ...position, kind: undefined }));
writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
