import { ROLES, roleIn, type MightyFacts } from '$lib/games/mighty/statistics';
import { rowsUnder } from '$lib/analysis/tallies';
import { NO_TRUMP } from '$lib/games/mighty/cards';
import { trumpSymbol } from '$lib/games/mighty/notation';
import type { Options } from '$lib/games/mighty/options';
import { FOR_TRICKS, scorer } from '$lib/games/mighty/played';
import { m } from '$lib/paraglide/messages';
import type { Entry, Tally } from '$lib/records/entry';
import { nameOf } from '$lib/ui/app/players';
import { PRESET_NAMES } from './choices';
import SuitText from '$lib/ui/kit/SuitText.svelte';
import { trumpName } from './words';
import type { Breakdown, GameHistory } from '$lib/ui/history/game-history';
import MightyEmblem from './Emblem.svelte';

export const ROLE_NAMES = { declarer: m.declarer, friend: m.friend, defender: m.stats_defender };

function title({ facts, seat, players, results }: Entry): string {
  const { declarer, friend } = facts as MightyFacts;
  const name = nameOf(players[declarer]);
  if (seat === null) return m.is_declarer({ name });
  if (results[seat] === 'out') return m.history_out_of({ name });
  switch (roleIn(facts as MightyFacts, seat)) {
    case 'declarer':
      return friend === null ? m.history_declarer_alone() : m.history_declarer_with({ name: nameOf(players[friend]) });
    case 'friend':
      return m.history_friend_of({ name });
    case 'defender':
      return m.history_defence_against({ name });
  }
}

export function detail({ facts, results }: Pick<Entry, 'facts' | 'results'>): string {
  const { points, declarer } = facts as MightyFacts;
  const taken = (results.length === 2 ? m.history_tricks : m.points)({ count: points });
  return (results[declarer] === 'won' ? m.history_made : m.history_failed)({ points: taken });
}

const nameScale: GameHistory['nameScale'] = (scale, known, otherwise) => {
  const formulas = (full: string): string => full.replace(FOR_TRICKS, '');
  const { name = otherwise } =
    known.find(({ options }) => formulas(scorer.scaleOf(options as Options)) === formulas(scale)) ?? {};
  return scale.endsWith(FOR_TRICKS) ? m.stats_scale_two({ name }) : name;
};

async function breakdowns(tally: Tally): Promise<Breakdown[]> {
  const contracts = (kind: string, label: (number: number) => string): Breakdown['rows'] =>
    rowsUnder(tally, kind)
      .sort(([a], [b]) => Number(a) - Number(b))
      .map(([name, count]) => ({ label: label(Number(name)), count }));
  const roles = ROLES.map((role) => ({ label: ROLE_NAMES[role](), count: tally[`role/${role}`] }));
  const trumpLabel = (trump: number): string =>
    (trump === NO_TRUMP ? '' : `${trumpSymbol(trump)} `) +
    trumpName(trump).replace(/^./, (letter) => letter.toUpperCase());
  return [
    { title: m.stats_by_role(), wonLabel: m.stats_won(), rows: roles.filter(({ count }) => count) },
    { title: m.stats_by_bid(), wonLabel: m.stats_made(), rows: contracts('bid', String) },
    { title: m.stats_by_trump(), wonLabel: m.stats_made(), rows: contracts('trump', trumpLabel) },
  ];
}

export const gameHistory: GameHistory = {
  scored: true,
  presetName: (preset) => PRESET_NAMES[preset as keyof typeof PRESET_NAMES](),
  amount: (count) => m.length_hands({ count }),
  title,
  detail,
  highlight: (tally) => ({ label: m.history_contracts_made(), count: tally['role/declarer'] }),
  breakdowns,
  nameScale,
  Emblem: MightyEmblem,
  Label: SuitText,
};
