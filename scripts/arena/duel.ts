import { CAMPAIGN_RULES } from '$lib/bots/duel/campaign/opponent';
import type { DuelOptions } from '$lib/games/duel/options';
import type { Contest, Row } from './contest';
import { measureCampaign } from './duel-campaign';
import { decksFor, extremeRows, starterRows } from './duel-decks';
import { bot, clubWithoutSpells, greedy, playSwapped, type Duelist } from './duel-players';
import { meanOf } from './estimate';

const club = bot('club');

/** Every row is the first-named's share of wins. A deal is two duels between decks, and four between players. */
function measure(options: DuelOptions, deals: number, seed: number): Row[] {
  const row = (label: string, score: (dealSeed: number) => number): Row => ({
    label,
    unit: 'share',
    ...meanOf(Array.from({ length: deals }, (_, deal) => score(seed * 1_000_003 + deal))),
  });
  const against = (name: string, other: Duelist): Row =>
    row(`club v ${name}`, (dealSeed) => playSwapped(options, club, other, decksFor(options, dealSeed), dealSeed));

  const players = [against('greedy', greedy), against('novice', bot('novice'))];
  if (options.spellZones > 0) players.push(against('club without spells and traps', clubWithoutSpells));
  const campaign = options === CAMPAIGN_RULES ? measureCampaign(deals, seed) : [];
  return [...players, ...starterRows(options, deals, seed), ...extremeRows(options, deals, seed), ...campaign];
}

export const duelContest: Contest<DuelOptions> = { usualDeals: 30, measure };
