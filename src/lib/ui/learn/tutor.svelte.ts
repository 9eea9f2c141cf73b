import type { BaseView, Game, Move } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import type { BotRequest } from '$lib/table/table';
import { cue } from '../app/feedback';
import { pacedBot } from '../table/bots';
import type { GameScreen } from '../table/game-screen';
import { LiveTable, type Tutor } from '../table/live-table.svelte';
import { unstoredTable } from '../table/unstored';
import type { Lesson, Step, Words } from './lesson';
import type { Teaching } from './teaching';
import { Walk } from './walk';

/** Runs a lesson at a real table: lets the right moves through, and answers for the opponents. */
export class LessonTutor implements Tutor {
  readonly live: LiveTable;
  /** Why the last answer was turned down. */
  correction: Words | null = $state(null);
  /** Counts the wrong answers of this step. */
  misses = $state(0);
  readonly #lesson: Lesson;
  readonly #teaching: Teaching;
  readonly #walk: Walk;
  /** Where the walk stands, which the screen reaches once the replies have been shown. */
  #goal: { index: number; view: BaseView; answer: Move[] | undefined };
  readonly #replies: Move[] = [];
  #wakeOpponent = (): void => {};

  constructor(lesson: Lesson, game: Game, screen: GameScreen, teaching: Teaching) {
    this.#lesson = lesson;
    this.#teaching = teaching;
    this.#walk = new Walk(game, lesson);
    this.#goal = $state.raw(this.#standing());
    const bot = (request: BotRequest): Promise<Move> => this.#reply(request);
    this.live = new LiveTable(unstoredTable(game, this.#walk.options, lesson.record, bot), screen);
    this.live.tutor = this;
  }

  /** Whether the table is still playing out the last step. */
  get isWatching(): boolean {
    return this.live.snapshot.view?.publicMoves !== this.#goal.view.publicMoves;
  }

  get isTalking(): boolean {
    return !this.isWatching && !this.#goal.answer;
  }

  get isOver(): boolean {
    return this.#goal.index === this.#lesson.steps.length;
  }

  /** Of the step on show. */
  get index(): number {
    return Math.max(0, this.#goal.index - Number(this.isWatching || this.isOver));
  }

  get step(): Step {
    return this.#lesson.steps[this.index];
  }

  nextTap(): Element | null {
    const { view, answer } = this.#goal;
    return answer && !this.isWatching ? this.#teaching.nextTap(view, answer) : null;
  }

  allows(moves: Move[]): boolean {
    const { view, answer } = this.#goal;
    if (!answer || this.isWatching) return false;
    if (this.#walk.isRight(moves)) {
      this.#advance(moves);
      return true;
    }
    const advice = (): string => this.#teaching.advice(view, answer, (seat) => this.live.nameOf(seat));
    this.correction = this.#walk.whyWrong(moves) ?? (() => m.learn_not_now({ advice: advice() }));
    this.misses++;
    cue('refuse');
    return false;
  }

  /** Goes on from a step in which the coach only talks. */
  next(): void {
    if (this.isTalking && !this.isOver) this.#advance([]);
  }

  close(): void {
    this.live.close();
    this.live.table.close();
  }

  #standing(): { index: number; view: BaseView; answer: Move[] | undefined } {
    const { index, view, answers } = this.#walk;
    return { index, view, answer: answers[0] };
  }

  #advance(moves: Move[]): void {
    this.#replies.push(...this.#walk.advance(moves));
    this.#goal = this.#standing();
    this.correction = null;
    this.misses = 0;
    this.#wakeOpponent();
  }

  async #reply(request: BotRequest): Promise<Move> {
    while (this.#replies.length === 0) await new Promise<void>((wake) => (this.#wakeOpponent = wake));
    const [move] = this.#replies.splice(0, 1);
    return pacedBot(request, move);
  }
}
