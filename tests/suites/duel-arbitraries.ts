import fc from 'fast-check';
import { copiesAllowed, deckProblems, isExtra } from '../../src/lib/games/duel/decks/deck';
import { isFusion, type Card } from '$lib/games/duel/card';
import { THEME_IDS, themeOf } from '$lib/games/duel/cards/themes';
import { END, PASS } from '$lib/games/duel/moves';
import type { DuelOptions } from '$lib/games/duel/options';
import { FUSIONS, POOL, allowedCards } from '$lib/games/duel/pool';
import { indexOf, isSet, ownerOf, type DuelState, type Piece } from '$lib/games/duel/state';
import type { DuelView } from '$lib/games/duel/view';
import { pick, shuffled, type Random } from '../../src/lib/core/random';

const between = (min: number, max: number) => fc.integer({ min, max });

export const anyDuelOptions = fc.noBias(
  fc.record(
    {
      life: between(1000, 8000),
      openingHand: between(1, 8),
      handLimit: between(1, 8),
      firstPlayerDraws: fc.boolean(),
      monsterZones: between(1, 5),
      spellZones: between(0, 5),
      smallestDeck: between(10, 30),
      largestDeck: between(30, 60),
      abilities: fc.boolean(),
      mostMidLevel: fc.option(between(0, 6)),
      mostHighLevel: fc.option(between(0, 3)),
      tributes: fc.boolean(),
      defenceFaceDown: fc.boolean(),
      equalAttackDestroys: fc.boolean(),
      mainAfterBattle: fc.boolean(),
    },
    { noNullPrototype: true },
  ),
);

const MAIN = POOL.filter((card) => !isFusion(card));

/** A legal deck of the smallest size. Most lean to one theme, whose cards would seldom work without each other. */
export function randomDeck(options: DuelOptions, random: Random): string[] {
  const bag = allowedCards(options).flatMap((card) => Array<Card>(copiesAllowed(card)).fill(card));
  const deck: string[] = [];
  let size = 0;
  const theme = pick([...THEME_IDS, 'none'], random);
  const leaning = shuffled(
    bag.filter((card) => themeOf(card) === theme),
    random,
  ).slice(0, 0.8 * options.smallestDeck);
  for (const { id } of [...leaning, ...shuffled(bag, random)]) {
    if (!isExtra(id) && size === options.smallestDeck) continue;
    if (deckProblems({ ...options, smallestDeck: 0 }, [...deck, id]).length > 0) continue;
    deck.push(id);
    if (!isExtra(id)) size++;
  }
  return deck.sort();
}

/** Random play that seldom passes or ends the turn while there is something to do, so that chains grow. */
export function livelyMove({ legal }: Pick<DuelView, 'legal'>, random: Random) {
  const move = pick(legal, random);
  return move === END || move === PASS ? pick(legal, random) : move;
}

/** Turns every card that the viewer cannot see into another, and shuffles what has a hidden order. */
export function replaceHiddenCards(state: DuelState, viewer: number | null, random: Random) {
  state.cards = state.cards.map((cards) => [...cards]);
  const replace = (piece: Piece, cards: readonly Card[] = MAIN) => {
    const shown = [...state.chain, ...state.triggers].some((link) => link.piece === piece);
    if (!shown) state.cards[ownerOf(piece)][indexOf(piece)] = pick(cards, random);
  };
  state.sides.forEach((side, seat) => {
    side.deck = shuffled(side.deck, random);
    if (seat === viewer) return;
    side.hand = shuffled(side.hand, random);
    for (const piece of [...side.deck, ...side.hand]) replace(piece);
    for (const piece of side.extra) replace(piece, FUSIONS);
    const [monsters, spells] = [true, false].map((is) => MAIN.filter((card) => (card.type === 'monster') === is));
    for (const monster of side.monsters) if (monster && !monster.known) replace(monster.piece, monsters);
    for (const spell of side.spells) if (spell && isSet(spell)) replace(spell.piece, spells);
  });
}
