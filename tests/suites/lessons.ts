import { expect, it } from 'vitest';
import type { Game, GameTypes, Move } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import { locales } from '$lib/paraglide/runtime';
import { replayAs } from '$lib/records/replay';
import { LEARNER, type Lesson, type Step, type Words } from '$lib/ui/learn/lesson';
import { Walk } from '$lib/ui/learn/walk';

export interface Position<T extends GameTypes> {
  state: T['state'];
  view: T['view'];
  /** The answer that the words are about: the wrong one for a correction, the right one otherwise. */
  moves: Move[];
  /** The position after that answer, and then these moves. */
  after: (...texts: string[]) => T['state'];
}

/** By message: what must hold of the position whenever the coach says it. */
export type Claims<T extends GameTypes> = Record<string, (position: Position<T>) => void>;

interface Course<T extends GameTypes> {
  game: Game<T>;
  lessons: Lesson[];
  claims: Claims<T>;
  /** Every answer that the board lets a learner give. */
  possibleAnswers: (state: T['state']) => Move[][];
}

const KEYS = new Map<unknown, string>(Object.entries(m).map(([key, message]) => [message, key]));
const keyOf = (words: Words) => KEYS.get(words)!;
export const inLocale = (words: Words, locale: string) => (words as (...inputs: object[]) => string)({}, { locale });
export const wordsOf = ({ steps }: Lesson) =>
  steps.flatMap(({ say, mistakes = [] }) => [say, ...mistakes.map(([, why]) => why)]);

/** Goes every way through each lesson, right and wrong, and holds the coach's words against the real rules. */
export function checkLessons<T extends GameTypes>({ game, lessons, claims, possibleAnswers }: Course<T>) {
  function play(from: T['state'], moves: Move[], texts: string[] = []) {
    const state = game.copy(from);
    const make = (move: Move) => {
      expect(game.whyIllegal(state, game.toMove(state), move)).toBeNull();
      game.apply(state, game.toMove(state), move);
    };
    moves.forEach(make);
    for (const text of texts) {
      const parsed = game.parseMove(state, text);
      if (!parsed.ok) throw new Error(`${text}: ${parsed.problem.key}`);
      make(parsed.value.move);
    }
    return state;
  }

  function explore(lesson: Lesson, state: T['state'], path: Move[][], heard: Set<Words>) {
    const walk = new Walk(game as Game, lesson);
    for (const moves of path) walk.advance(moves);
    const step: Step | undefined = walk.step;
    const view = game.view(state, LEARNER);
    expect(walk.view).toEqual(view);
    if (!step) return;
    const hear = (words: Words, moves: Move[]) => {
      heard.add(words);
      expect(Object.keys(claims)).toContain(keyOf(words));
      claims[keyOf(words)]({ state, view, moves, after: (...texts) => play(state, moves, texts) });
    };
    if (step.answers) {
      expect(game.toMove(state)).toBe(LEARNER);
      for (const moves of possibleAnswers(state).filter((answer) => !walk.isRight(answer))) {
        const why = walk.whyWrong(moves);
        if (why) hear(why, moves);
      }
    }
    for (const moves of step.answers ? walk.answers : [[]]) {
      hear(step.say, moves);
      explore(lesson, play(state, moves, step.replies), [...path, moves], heard);
    }
  }

  const byId = lessons.map((lesson) => [lesson.id, lesson] as const);

  it.each(byId)('%s says only what is true, and uses each of its words', (_, lesson) => {
    const opening = replayAs(game, lesson.record);
    if (!opening.ok) throw new Error(`${opening.move}: ${opening.problem.key}`);
    const heard = new Set<Words>();
    explore(lesson, opening.value.state, [], heard);
    expect(
      wordsOf(lesson)
        .filter((words) => !heard.has(words))
        .map(keyOf),
    ).toEqual([]);
    expect(lesson.steps.at(-1)).not.toHaveProperty('answers');
  });

  it.each(byId)('%s names the same cards and large numbers in every language', (_, lesson) => {
    const facts = (text: string) => [...new Set(text.match(/[♠♦♥♣]([AKQJ]|\d+)|\d{2,}/g))].sort();
    for (const words of wordsOf(lesson)) {
      const english = facts(inLocale(words, 'en'));
      for (const locale of locales) {
        const translated = facts(inLocale(words, locale));
        expect(translated, `${keyOf(words)} in ${locale}`).toEqual(expect.arrayContaining(english));
      }
    }
  });
}
