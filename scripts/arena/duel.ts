import { LADDER, LADDER_PRESET } from '$lib/bots/duel/ladder';
import { deckProblems } from '../../src/lib/games/duel/decks/deck';
import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
import { STARTERS, defaultDeck } from '../../src/lib/games/duel/decks/starters';
import type { Contest, Row } from './contest';
import { extremeDecks } from './duel-extremes';
import { bot, clubWithoutSpells, greedy, playPair, playSwapped, type Duelist, type Entrant } from './duel-players';
import { meanOf } from './estimate';

const club = bot('club');

interface NamedDeck {
  id: string;
  cards: string[];
}

/** A preset's own starters. House rules get the one deck that is sure to be legal. */
function startersFor(options: DuelOptions): NamedDeck[] {
  const own = STARTERS.filter(({ preset }) => PRESETS[preset] === options);
  return own.length > 0 ? own : [{ id: 'default', cards: defaultDeck(options) }];
}

/** Every row is the first-named's share of wins. A deal is two duels between decks, and four between players. */
function measure(options: DuelOptions, deals: number, seed: number): Row[] {
  const row = (label: string, score: (dealSeed: number) => number): Row => ({
    label,
    unit: 'share',
    ...meanOf(Array.from({ length: deals }, (_, deal) => score(seed * 1_000_003 + deal))),
  });
  const [first, second = first] = startersFor(options);
  const against = (name: string, other: Duelist): Row =>
    row(`club v ${name}`, (dealSeed) => playSwapped(options, club, other, [first.cards, second.cards], dealSeed));
  const versus = (name: string, entrant: Entrant, { id, cards }: NamedDeck): Row =>
    row(`${name} v ${id}`, (dealSeed) => playPair(options, entrant, { play: club, deck: cards }, dealSeed));

  const players = [against('greedy', greedy), against('novice', bot('novice'))];
  if (options.spellZones > 0) players.push(against('club without spells and traps', clubWithoutSpells));
  const starters = versus(first.id, { play: club, deck: first.cards }, second);
  const best = starters.mean >= 0.5 ? first : second;
  const extremes = Object.entries(extremeDecks(options))
    .filter(([, deck]) => deckProblems(options, deck).length === 0)
    .map(([name, deck]) => versus(name, { play: club, deck }, best));
  const ladder = (options === PRESETS[LADDER_PRESET] ? LADDER : []).map(({ id, level, cards }, rung) =>
    versus(`ladder ${rung + 1} (${id})`, { play: bot(level), deck: cards }, first),
  );
  return [...players, starters, ...extremes, ...ladder];
}

export const duelContest: Contest<DuelOptions> = { usualDeals: 100, measure };
