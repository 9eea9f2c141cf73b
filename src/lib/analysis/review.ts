import type { AssessRequest } from '$lib/bots/answer';
import type { MoveValue } from '$lib/bots/search/verdict';
import type { BaseView, Move, Seat } from '$lib/games/game';
import type { Replay } from '$lib/records/replay';

/** A cost counts only when it is this many standard errors. A hand has a dozen decisions, so two would often mislead. */
const ERRORS_NEEDED = 2.5;

/** A moment at which the seat had a choice. */
export interface Decision {
  /** How many moves came before it. */
  step: number;
  /** All that the seat could know then. */
  view: BaseView;
  move: Move;
}

export interface Verdict extends Decision {
  played: MoveValue;
  /** The expert's move. */
  best: MoveValue;
  /** What the move cost, or 0 if that is too small to matter or within the sampling noise. */
  cost: number;
}

export function decisionsOf({ game, options, deal, moves }: Replay, seat: Seat): Decision[] {
  const state = game.start(options, deal);
  const decisions: Decision[] = [];
  for (const [step, made] of moves.entries()) {
    const view = made.seat === seat ? game.view(state, seat) : null;
    if (view && view.legal.length > 1 && view.legal.includes(made.move))
      decisions.push({ step, view, move: made.move });
    game.apply(state, made.seat, made.move);
  }
  return decisions;
}

/** `grain` is the least cost that is worth a player's attention. */
export function judge(decision: Decision, values: readonly MoveValue[], grain: number): Verdict {
  const played = values.find((value) => value.move === decision.move);
  if (!played) throw new Error('The move that was played has no value.');
  const isClear = played.cost >= grain && played.cost > ERRORS_NEEDED * played.costError;
  return { ...decision, played, best: values[0], cost: isClear ? played.cost : 0 };
}

/** Judges each decision in turn. The same game always gets the same review. */
export async function* review(
  game: string,
  decisions: readonly Decision[],
  grain: number,
  assess: (request: AssessRequest) => Promise<MoveValue[]>,
): AsyncGenerator<Verdict> {
  for (const decision of decisions) {
    yield judge(
      decision,
      await assess({ game, view: decision.view, seed: decision.step, focus: [decision.move] }),
      grain,
    );
  }
}

export function costliest(verdicts: readonly Verdict[], count: number): Verdict[] {
  return verdicts
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, count);
}
