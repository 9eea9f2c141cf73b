import { LADDER, LADDER_PRESET } from '$lib/bots/duel/ladder';
import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
import type { Contest, Row } from './contest';
import { decksFor, extremeRows, starterRows, startersUnder, type NamedDeck } from './duel-decks';
import { bot, clubWithoutSpells, greedy, playPair, playSwapped, type Duelist, type Entrant } from './duel-players';
import { meanOf } from './estimate';

const club = bot('club');

/** Every row is the first-named's share of wins. A deal is two duels between decks, and four between players. */
function measure(options: DuelOptions, deals: number, seed: number): Row[] {
  const row = (label: string, score: (dealSeed: number) => number): Row => ({
    label,
    unit: 'share',
    ...meanOf(Array.from({ length: deals }, (_, deal) => score(seed * 1_000_003 + deal))),
  });
  const [first] = startersUnder(options);
  const against = (name: string, other: Duelist): Row =>
    row(`club v ${name}`, (dealSeed) => playSwapped(options, club, other, decksFor(options, dealSeed), dealSeed));
  const versus = (name: string, entrant: Entrant, { id, cards }: NamedDeck): Row =>
    row(`${name} v ${id}`, (dealSeed) => playPair(options, entrant, { play: club, deck: cards }, dealSeed));

  const players = [against('greedy', greedy), against('novice', bot('novice'))];
  if (options.spellZones > 0) players.push(against('club without spells and traps', clubWithoutSpells));
  const ladder = (options === PRESETS[LADDER_PRESET] ? LADDER : []).map(({ id, level, cards }, rung) =>
    versus(`ladder ${rung + 1} (${id})`, { play: bot(level), deck: cards }, first),
  );
  return [...players, ...starterRows(options, deals, seed), ...extremeRows(options, deals, seed), ...ladder];
}

export const duelContest: Contest<DuelOptions> = { usualDeals: 30, measure };
