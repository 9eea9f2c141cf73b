import type { Entry } from '$lib/records/entry';
import type { PlayedHand, Player } from '$lib/records/played-hand';
import { m } from '$lib/paraglide/messages';
import type { SheetRow } from '$lib/table/table';
import { nameOf } from '../app/players';
import type { Section } from '../stats/report';
import { leadersOf, totalOf } from '../table/standings';
import { namesOf } from './words';

export interface Scores {
  players: Player[];
  sheet: SheetRow[];
  /** Each row's hand, in one match. Without them the rows are counted. */
  numbers?: number[];
}

type Scored = Pick<PlayedHand, 'number' | 'players' | 'scores'>;

export function scoresOf(entries: readonly Scored[]): Scores {
  const players = new Map(entries.flatMap(({ players }) => players.map((player) => [player.id, player] as const)));
  const sheet = entries.map(({ players, scores }) =>
    Object.fromEntries(players.map(({ id }, seat) => [id, scores[seat]])),
  );
  return { players: [...players.values()], sheet };
}

/** A hand keeps its number when an earlier one has been deleted. */
export function matchScoresOf(hands: readonly Scored[]): Scores {
  return { ...scoresOf(hands), numbers: hands.map(({ number }) => number) };
}

export function ownIdIn(entries: readonly Entry[]): string | undefined {
  return entries.flatMap(({ players, seat }) => (seat === null ? [] : players[seat].id))[0];
}

/** Who won a match, or null if it is undecided or some of its hands are not here. */
export function verdictOf(entries: readonly Entry[]): string | null {
  const last = entries.at(-1);
  if (!last?.endsMatch || last.number !== entries.length) return null;
  const { players, sheet } = scoresOf(entries);
  const leaders = leadersOf(sheet, players);
  if (leaders.length > 1) return m.match_shared({ names: namesOf(leaders) });
  return leaders[0].id === ownIdIn(entries) ? m.history_you_won() : m.history_winner({ name: nameOf(leaders[0]) });
}

export function scoreSection(title: string, { players, sheet, numbers }: Scores): Section {
  return {
    title,
    columns: [{ name: '#' }, ...players.map((player) => ({ name: nameOf(player), signed: true }))],
    rows: sheet.map((row, index) => [
      numbers?.[index] ?? index + 1,
      ...players.map(({ id }) => (Object.hasOwn(row, id) ? row[id] : null)),
    ]),
    total: [m.total(), ...players.map((player) => totalOf(sheet, player))],
  };
}
