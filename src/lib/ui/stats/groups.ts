import { groupsOf, standingsOf, type Group, type Standing } from '$lib/analysis/groups';
import { m } from '$lib/paraglide/messages';
import type { Evening } from '$lib/records/entry';
import type { Player } from '$lib/records/played-hand';
import { nameOf } from '../app/players';
import { profile } from '../app/profile.svelte';
import { library } from '../history/library.svelte';
import { loadGameHistories, type LoadedHistory, type GameHistories } from '../history/game-histories';
import type { Section } from './report';
import { GAME_IDS } from '$lib/games/registry';

/** Those played on these evenings, in the order of home. */
export function gamesIn(evenings: readonly Evening[]): string[] {
  return GAME_IDS.filter((game) => evenings.some(({ hands }) => hands[game]));
}

/** The groups of which the current profile holds any game, with every profile's records in them. */
export async function readGroups(): Promise<{ groups: Group[]; gameHistories: GameHistories }> {
  const profileId = profile.id;
  const evenings = await (await library.open()).evenings();
  const groups = groupsOf(evenings).filter((group) =>
    group.evenings.some(({ holders }) => holders.includes(profileId)),
  );
  return { groups, gameHistories: await loadGameHistories(gamesIn(evenings)) };
}

/** The most regular first. */
export function peopleIn(evenings: readonly Evening[]): Player[] {
  const standings = gamesIn(evenings).flatMap((game) => standingsOf(evenings, game));
  return standings
    .filter(({ ids }, index) => standings.findIndex((other) => other.ids.some((id) => ids.includes(id))) === index)
    .sort((a, b) => b.evenings - a.evenings || nameOf(a.player).localeCompare(nameOf(b.player)))
    .map(({ player }) => player);
}

export function standingsSection(title: string, standings: readonly Standing[], gameHistory: LoadedHistory): Section {
  return {
    title,
    columns: [
      { name: m.groups_player() },
      { name: m.groups_evenings_title() },
      { name: m.stats_played() },
      { name: m.stats_won() },
      gameHistory.scored ? { name: m.stats_score(), signed: true } : { name: m.stats_lost() },
    ],
    rows: standings.map(({ player, evenings, games, won, lost, score }) => [
      nameOf(player),
      evenings,
      games,
      won,
      gameHistory.scored ? score : lost,
    ]),
  };
}
