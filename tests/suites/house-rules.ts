import { describe } from 'vitest';
import type { BotLevel } from '$lib/bots/bot';
import { duel } from '$lib/games/duel/duel';
import { STARTERS, fittedDeck } from '../../src/lib/games/duel/decks/starters';
import { mighty } from '$lib/games/mighty/mighty';
import { pick } from '../../src/lib/core/random';
import { duelBook } from '../../src/lib/ui/games/duel/house-rules';
import { mightyBook } from '../../src/lib/ui/games/mighty/rules/book';
import { botsOf, conforms } from './conformance';
import { randomDeck, replaceHiddenCards } from './duel-arbitraries';
import { anyHouseRules } from './house-options';
import { moveHiddenCards } from './mighty-hidden';

/** Runs the shared suite on both games, under whatever the editor can save, with bots in every seat. */
export async function conformUnderHouseRules(levels: readonly BotLevel[], games: number) {
  const [mightyBots, duelBots] = [await botsOf('mighty', levels), await botsOf('duel', levels)];

  describe(`Mighty under random house rules, played by ${levels.join(', ')}`, () => {
    conforms(mighty, { options: anyHouseRules(mightyBook), choose: mightyBots, moveHiddenCards, games });
  });

  describe(`the duel under random house rules, played by ${levels.join(', ')}`, () => {
    conforms(duel, {
      options: anyHouseRules(duelBook),
      entries: (options, random) => [randomDeck(options, random), fittedDeck(options, pick(STARTERS, random).cards)],
      choose: duelBots,
      moveHiddenCards: replaceHiddenCards,
      games,
    });
  });
}
