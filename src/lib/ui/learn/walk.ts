import type { BaseView, Game, Move, Seat } from '$lib/games/game';
import { replayAs } from '$lib/records/replay';
import { LEARNER, type Lesson, type Step, type Words } from './lesson';

const inAnyOrder = (moves: readonly Move[]): string => [...moves].sort().join();

/** A way through a lesson by the real rules. It stands at the start of a step, or past the last. */
export class Walk {
  readonly options: unknown;
  index = 0;
  readonly #game: Game;
  readonly #lesson: Lesson;
  readonly #state: unknown;

  constructor(game: Game, lesson: Lesson) {
    const opening = replayAs(game, lesson.record);
    if (!opening.ok) throw new Error(`The lesson ${lesson.id} does not replay: ${opening.problem.key}`);
    this.options = opening.value.options;
    this.#game = game;
    this.#lesson = lesson;
    this.#state = opening.value.state;
  }

  get step(): Step | undefined {
    return this.#lesson.steps[this.index];
  }

  get view(): BaseView {
    return this.#game.view(this.#state, LEARNER);
  }

  get answers(): Move[][] {
    return (this.step?.answers ?? []).map((answer) => this.#read(answer.split(', '), true));
  }

  isRight(moves: readonly Move[]): boolean {
    return this.answers.some((answer) => inAnyOrder(answer) === inAnyOrder(moves));
  }

  /** The step's own reason against a wrong answer, if it has one. */
  whyWrong(moves: readonly Move[]): Words | undefined {
    const written = moves.map((move) => this.#game.writeMove(this.#state, LEARNER, move)).join(', ');
    return this.step?.mistakes?.find(([pattern]) => pattern.test(written))?.[1];
  }

  /** Makes the learner's moves and the replies, which it returns, and goes on to the next step. */
  advance(moves: readonly Move[]): Move[] {
    for (const move of moves) this.#game.apply(this.#state, LEARNER, move);
    const replies = this.#read(this.step?.replies ?? [], false);
    for (const move of replies) this.#game.apply(this.#state, this.#game.toMove(this.#state), move);
    this.index++;
    return replies;
  }

  #read(texts: readonly string[], byLearner: boolean): Move[] {
    const state = this.#game.copy(this.#state);
    const fits = (seat: Seat, move: Move): boolean =>
      (seat === LEARNER) === byLearner && this.#game.whyIllegal(state, seat, move) === null;
    return texts.map((text) => {
      const parsed = this.#game.parseMove(state, text);
      if (!parsed.ok || !fits(parsed.value.seat, parsed.value.move))
        throw new Error(`The lesson ${this.#lesson.id} cannot make the move "${text}".`);
      this.#game.apply(state, parsed.value.seat, parsed.value.move);
      return parsed.value.move;
    });
  }
}
