import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOBODY, type Move } from '$lib/games/game';
import { JOKER, countPoints, isPointCard, suitOf } from '$lib/games/mighty/cards';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import { cardPlayed, friendCard } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS } from '$lib/games/mighty/presets';
import type { State } from '$lib/games/mighty/state';
import { callsJoker, isLeading } from '$lib/games/mighty/phases/tricks';
import type { View } from '$lib/games/mighty/view';
import { pick, seededRandom } from '$lib/core/random';
import { anyMightyTable } from '../../../../tests/suites/mighty-options';
import { QUICK_LEVELS, type QuickLevel } from '../bot';
import { mightyBots } from './mighty-bots';

interface Turn {
  state: State;
  view: View;
  move: Move;
}

/** Every turn of a hand, with the bot's move. One move in `blunderEvery` is then made at random, as a person might. */
function turnsOf(options: Options, level: QuickLevel, seed: number, blunderEvery = 0): Turn[] {
  const random = seededRandom(seed);
  const state = mighty.start(options, dealCards(options, random(options.seats), random));
  const turns: Turn[] = [];
  while (state.toMove !== NOBODY) {
    const view = mighty.view(state, state.toMove);
    const move = mightyBots.choose(view, level, seededRandom(seed));
    turns.push({ state: mighty.copy(state), view, move });
    mighty.apply(state, state.toMove, blunderEvery > 0 && random(blunderEvery) === 0 ? pick(view.legal, random) : move);
  }
  return turns;
}

describe.each(QUICK_LEVELS)('%s', (level) => {
  test('makes only legal moves, under any options and beside any play', () => {
    fc.assert(
      fc.property(anyMightyTable, fc.nat(), fc.constantFrom(0, 1, 4), (options, seed, blunderEvery) => {
        for (const { view, move } of turnsOf(options, level, seed, blunderEvery)) expect(view.legal).toContain(move);
      }),
      { numRuns: 150 },
    );
  });

  test('makes the same move from the same view and seed, wherever the hidden cards lie', () => {
    fc.assert(
      fc.property(anyMightyTable, fc.nat(), (options, seed) => {
        for (const { view, move } of turnsOf(options, level, seed, 6)) {
          const sent = JSON.stringify(mighty.view(mighty.sample(view, seededRandom(seed + 1)), view.seat));
          const copy = JSON.parse(sent);
          expect(mightyBots.choose(copy, level, seededRandom(seed))).toBe(move);
          expect(JSON.stringify(copy)).toBe(sent);
        }
      }),
      { numRuns: 25 },
    );
  });

  describe('over 500 hands', () => {
    const turns = Array.from({ length: 500 }, (_, seed) =>
      turnsOf(seed % 2 === 0 ? PRESETS.nts : PRESETS.standard, level, seed, 12),
    )
      .flat()
      .filter(({ view }) => view.phase === 'tricks');
    const isPlain = (state: State, move: Move) => move !== state.mighty && cardPlayed(move) !== JOKER;

    test("gives a point to a partner's trick when last to play", () => {
      const chances = turns.filter(({ state, view }) => {
        const attacks = (seat: number) => seat === state.declarer || seat === state.friend;
        const isLast = state.place === state.layout.players - 1;
        const follows = (card: Move) => suitOf(card) === state.ledSuit && state.ledSuit !== state.trump;
        const hasPoint = view.legal.some((card) => isPointCard(card) && isPlain(state, card) && follows(card));
        return isLast && view.friend !== 'unknown' && attacks(state.winner) === attacks(state.toMove) && hasPoint;
      });
      expect(chances.length).toBeGreaterThan(100);
      expect(chances.filter(({ state, move }) => !isPointCard(move) || !isPlain(state, move))).toEqual([]);
    });

    test("never calls the friend's joker while there is another lead", () => {
      const calls = (state: State, move: Move) => callsJoker(state, state.trick, move);
      const chances = turns.filter(({ state, view }) => {
        const isFriends = state.friendCall === friendCard(JOKER) && view.friend === 'unknown';
        const hasChoice = new Set(view.legal.map((move) => calls(state, move))).size === 2;
        return isLeading(state) && state.toMove === state.declarer && isFriends && hasChoice;
      });
      expect(chances.length).toBeGreaterThan(5);
      expect(chances.filter(({ state, move }) => calls(state, move))).toEqual([]);
    });

    test('never spends the Mighty on an empty trick while it has a plain card', () => {
      const chances = turns.filter(({ state, view }) => {
        const isEmpty = isLeading(state) || countPoints(view.tricks.at(-1)!.plays.map(cardPlayed)) === 0;
        const hasOther = view.legal.some((move) => isPlain(state, move) && !callsJoker(state, state.trick, move));
        return isEmpty && view.legal.includes(state.mighty) && hasOther;
      });
      expect(chances.length).toBeGreaterThan(300);
      expect(chances.filter(({ state, move }) => move === state.mighty)).toEqual([]);
    });
  });
});

test('novice and club import nothing that holds, deals or advances a full state', () => {
  const folder = new URL('.', import.meta.url);
  const imported = readdirSync(folder)
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .flatMap((name) => [...readFileSync(new URL(name, folder), 'utf8').matchAll(/games\/(mighty\/[\w/-]+|registry)'/g)])
    .map(([, module]) => module.replace('mighty/', ''));
  const publicRules = [
    'cards',
    'knowledge',
    'layout',
    'moves',
    'options',
    'phases/exchange',
    'phases/tricks',
    'scoring',
    'view',
  ];
  expect([...new Set(imported)].sort()).toEqual(publicRules);
});
