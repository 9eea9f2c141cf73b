import { goto } from '$app/navigation';
import { dealtCards, parseDeal } from '$lib/games/duel/deal';
import type { DeckList } from '$lib/games/duel/decks/deck';
import { PRESETS, parseOptions, type DuelOptions } from '$lib/games/duel/options';
import { fittedDeck, startersFor } from '$lib/games/duel/decks/starters';
import { pick, seededRandom } from '$lib/core/random';
import type { TableSnapshot } from '$lib/table/table';
import { botPlayer } from '$lib/ui/app/players';
import { rulesInUse } from '$lib/ui/house/chosen';
import { startSolo } from '$lib/ui/table/solo';
import { chooseForDuel, duelChoices } from './choices';
import { library, presetOf } from './decks/library.svelte';
import { unplayableChoice } from './decks/unplayable';

/** A duel against a bot of the chosen level. The player's deck comes first. */
export function playBot(options: DuelOptions, entries: DeckList[], length: number): Promise<void> {
  return startSolo({ game: 'duel', options, length, bots: [botPlayer(0, duelChoices().level)], entries });
}

/** A duel against a bot, which takes a starter other than the player's own deck. */
export function playWith(options: DuelOptions, cards: DeckList, length: number): Promise<void> {
  const own = [...cards].sort().join();
  const others = startersFor(options)
    .map((starter) => fittedDeck(options, starter.cards))
    .filter((deck) => deck.join() !== own);
  return playBot(options, [cards, others.length > 0 ? pick(others, seededRandom(Date.now())) : cards], length);
}

export function chosenOptions(): DuelOptions {
  const options = parseOptions(rulesInUse('duel')?.options ?? PRESETS[duelChoices().preset]);
  if (!options.ok) throw new Error(options.problem.key);
  return options.value;
}

/** If the chosen deck can no longer be played, the shelf says why, and no other is played unasked. */
export async function playAsChosen(): Promise<void> {
  await library.load();
  const options = chosenOptions();
  const preset = presetOf(options);
  if (preset && unplayableChoice(preset)) {
    chooseForDuel({ preset });
    return goto('#/decks');
  }
  await playWith(options, library.cardsUnder(options), duelChoices().length);
}

/** The same opponent and the same two decks, which the last duel's record holds. */
export function rematch({ game, options, length, seats, ownSeats, result }: TableSnapshot): Promise<void> {
  const order = seats[0].member.bot === null ? [0, 1] : [1, 0];
  const deal = result && parseDeal(options as DuelOptions, result.record);
  const isShared = ownSeats.length > 1;
  if (!deal?.ok) return isShared ? goto('#/duel/one-phone', { replaceState: true }) : playAsChosen();
  const decks = [0, 1].map((seat) => dealtCards(deal.value, seat).map(({ id }) => id));
  if (isShared) {
    const people = seats.map(({ member }) => member);
    return startSolo({ game, options, length, people, bots: [], entries: decks }, true);
  }
  return startSolo(
    { game, options, length, bots: [seats[order[1]].member], entries: order.map((seat) => decks[seat]) },
    true,
  );
}
