import type { JudgeRequest, Judgement } from '$lib/bots/coaching';
import type { BaseView, Move, Seat } from '$lib/games/game';
import type { Replay } from '$lib/records/replay';

/** A moment at which the seat had a choice. */
export interface Decision {
  /** How many moves came before it. */
  step: number;
  /** All that the seat could know then. */
  view: BaseView;
  /** What it did, until another seat was to move. */
  moves: Move[];
}

export interface Verdict extends Judgement, Pick<Decision, 'step' | 'view'> {}

export function decisionsOf({ game, options, deal, moves }: Replay, seat: Seat): Decision[] {
  const state = game.start(options, deal);
  const decisions: Decision[] = [];
  for (const [step, made] of moves.entries()) {
    // The cards that a claim played out were nobody's choice.
    if (game.claim?.(state)?.every(([, move], at) => moves[step + at]?.move === move)) break;
    const view = made.seat === seat ? game.view(state, seat) : null;
    if (view && view.legal.length > 1 && view.legal.includes(made.move)) {
      const end = moves.findIndex((later, at) => at > step && (later.seat !== seat || game.ignoresTurn(later.move)));
      decisions.push({ step, view, moves: moves.slice(step, end < 0 ? undefined : end).map(({ move }) => move) });
    }
    game.apply(state, made.seat, made.move);
  }
  return decisions;
}

/** Judges each decision in turn, and a plan as one. The same game always gets the same review. */
export async function review(
  replay: Replay,
  seat: Seat,
  judge: (request: JudgeRequest) => Promise<Judgement>,
  onProgress: (done: number, all: number) => void = () => {},
): Promise<Verdict[]> {
  const decisions = decisionsOf(replay, seat);
  const verdicts: Verdict[] = [];
  for (const [done, { step, view, moves }] of decisions.entries()) {
    const last = verdicts.at(-1);
    if (last && step < last.step + last.played.length) continue;
    onProgress(done, decisions.length);
    verdicts.push({ step, view, ...(await judge({ game: replay.game.id, view, moves, seed: step })) });
  }
  return verdicts;
}

type Costly = Pick<Verdict, 'skill' | 'cost'>;

export const totalCost = (verdicts: readonly Costly[]): number => verdicts.reduce((sum, { cost }) => sum + cost, 0);

/** Only the skills that were called on. */
export function costsBySkill(verdicts: readonly Costly[]): Record<string, number> {
  const costs: Record<string, number> = {};
  for (const { skill, cost } of verdicts) costs[skill] = (costs[skill] ?? 0) + cost;
  return costs;
}

/** The better choice, and then the other. */
export function choicesOf({ mark, played, other }: Judgement): [Move[], Move[]] {
  return mark === 'praise' ? [played, other] : [other, played];
}
