import { LADDER, LADDER_PRESET } from '$lib/bots/duel/ladder';
import type { DeckList } from '$lib/games/duel/deck';
import { PRESETS, type Preset } from '$lib/games/duel/options';
import { STARTERS } from '$lib/games/duel/starters';
import { pick, seededRandom } from '$lib/games/random';
import type { TableSnapshot } from '$lib/table/table';
import { botPlayer } from '../app/players';
import { startSolo } from '../table/solo';
import { duelChoices } from './choices';
import { library } from './decks/library.svelte';
import { rungPlayer } from './rungs';

/** A duel against a bot, which takes a starter other than the player's own deck. */
export function playWith(preset: Preset, cards: DeckList, length: number): Promise<void> {
  const own = [...cards].sort().join();
  const others = STARTERS.filter((starter) => starter.preset === preset && starter.cards.join() !== own);
  const entries = [cards, pick(others, seededRandom(Date.now())).cards];
  return startSolo({
    game: 'duel',
    options: PRESETS[preset],
    length,
    bots: [botPlayer(0, duelChoices().level)],
    entries,
  });
}

export async function playAsChosen(): Promise<void> {
  const { preset, length } = duelChoices();
  await library.load();
  await playWith(preset, library.chosen(preset).cards, length);
}

export function playRung(index: number): Promise<void> {
  const entries = [library.chosen(LADDER_PRESET).cards, LADDER[index].cards];
  return startSolo({ game: 'duel', options: PRESETS[LADDER_PRESET], length: 1, bots: [rungPlayer(index)], entries });
}

/** The same opponent and the same two decks, which the last duel's record holds. */
export function rematch({ game, options, length, seats, result }: TableSnapshot): Promise<void> {
  const order = seats[0].member.bot === null ? [0, 1] : [1, 0];
  const decks = result?.record.decks;
  if (!Array.isArray(decks)) return playAsChosen();
  return startSolo(
    { game, options, length, bots: [seats[order[1]].member], entries: order.map((seat) => decks[seat]) },
    true,
  );
}
