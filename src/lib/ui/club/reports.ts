import { noonOf } from '$lib/analysis/days';
import type { Person } from '$lib/club/roster';
import type { SheetHand, SheetSums } from '$lib/club/sheet';
import { byDay, scoreOn, type Partnership, type Ranked, type Ranking } from '$lib/club/standings';
import { m } from '$lib/paraglide/messages';
import { listed } from '../app/formats';
import { dateName } from '../history/words';
import { MOST_CHART_LINES, type Curves } from '../stats/chart';
import type { Section } from '../stats/report';
import type { Club, OpenClub, Scale } from './club';

/** The hands of an evening on one scale, with a column for each person. */
export interface ScoreGrid {
  scale: Scale;
  people: Person[];
  /** In the order played. Null where the person had no part in the hand. */
  rows: { hand: SheetHand; scores: (number | null)[] }[];
  totals: number[];
}

export const roundAverage = (average: number): number => Math.round(average * 100) / 100;
const sum = (scores: readonly (number | null)[]): number =>
  scores.reduce((all: number, score) => all + (score ?? 0), 0);
const orNothing = (scores: readonly (number | null)[]): number | null =>
  scores.every((score) => score === null) ? null : sum(scores);

/** `present` have a column before they have a hand. */
export function gridOf(
  { roster }: Club,
  scale: Scale,
  hands: readonly SheetHand[],
  present: readonly string[] = [],
): ScoreGrid {
  const handles = [...present, ...hands.flatMap(({ countsFor }) => countsFor.filter((handle) => handle !== null))];
  const ids = [...new Set(handles.map((handle) => roster.idOf(handle)))];
  const rows = hands.map((hand) => {
    const { scores, results } = hand.outcome;
    const owners = hand.countsFor.map(
      (handle, seat) => handle !== null && results[seat] !== 'out' && roster.idOf(handle),
    );
    return { hand, scores: ids.map((id) => orNothing(scores.filter((_, seat) => owners[seat] === id))) };
  });
  const totals = ids.map((_, at) => sum(rows.map(({ scores }) => scores[at])));
  return { scale, people: ids.map((id) => roster.personOf(id)), rows, totals };
}

export function curvesOfGrid(club: Club, { scale, people, rows, totals }: ScoreGrid): Curves {
  const lines = people
    .map((_, at) => at)
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, MOST_CHART_LINES)
    .map((at) => {
      let total = 0;
      const points = rows.map(({ scores }, time) => ({ time, total: (total += scores[at] ?? 0) }));
      return { name: club.nameOf(people[at].id), points };
    });
  return { title: m.stats_score_over_time(), byTime: false, lines, ends: ['0', scale.gameHistory.amount(rows.length)] };
}

/** The leaders' running totals by day, and the player's own. Null with fewer than two days. */
export function curvesOfSeason(
  club: Club,
  scale: Scale,
  ranked: readonly Ranked[],
  sheets: readonly SheetSums[],
): Curves | null {
  const days = [...byDay(sheets.filter(({ sums }) => scale.key in sums))];
  if (days.length < 2) return null;
  const shown = ranked.filter(({ person }, index) => index < MOST_CHART_LINES - 2 || person.id === club.ownId);
  const lines = shown.map(({ person }) => {
    let total = 0;
    const points = days.flatMap(([day, own]) => {
      const score = orNothing(own.map((sheet) => scoreOn(sheet, scale.key, person)));
      return score === null ? [] : { time: noonOf(day), total: (total += score) };
    });
    return { name: club.nameOf(person.id), points };
  });
  const [first, last] = [days[0], days[days.length - 1]].map(([day]) => dateName(noonOf(day)));
  const drawn = lines.filter(({ points }) => points.length > 0);
  return drawn.length === 0
    ? null
    : { title: m.stats_score_over_time(), byTime: true, lines: drawn, ends: [first, last] };
}

/** The picture has the figures that it is ranked by, and the CSV all of them. */
export function standingsSection(
  { club, pad }: OpenClub,
  { label, gameHistory }: Scale,
  ranked: readonly Ranked[],
  by: Ranking = 'total',
): Section {
  const csvOnly = by in pad.roles;
  const roles = gameHistory.scored ? Object.entries(pad.roles) : [];
  const figures = gameHistory.scored
    ? [
        { name: m.club_average(), signed: true, csvOnly },
        { name: m.total(), signed: true, csvOnly },
      ]
    : [{ name: m.stats_lost() }];
  return {
    title: label,
    columns: [
      { name: m.club_place() },
      { name: m.club_player(), wide: true },
      { name: m.club_hands(), csvOnly },
      { name: m.stats_won(), csvOnly: gameHistory.scored },
      ...figures,
      ...roles.flatMap(([id, role]) =>
        [m.club_hands, m.stats_won, m.stats_score].map((part) => ({
          name: `${role()} · ${part()}`,
          short: part(),
          signed: part === m.stats_score,
          csvOnly: id !== by,
        })),
      ),
    ],
    rows: ranked.map(({ place, person, hands, played, average, total, roles: own }) => [
      place,
      club.nameOf(person.id),
      hands,
      played.won,
      ...(gameHistory.scored ? [average === null ? null : roundAverage(average), total] : [played.lost]),
      ...roles.flatMap(([role]) => [own[role]?.games ?? 0, own[role]?.won ?? 0, own[role]?.score ?? 0]),
    ]),
  };
}

export const pairName = (club: Club, { people }: Partnership): string =>
  listed(people.map(({ id }) => club.nameOf(id)));

export function partnershipsSection(club: Club, partnerships: readonly Partnership[]): Section {
  return {
    title: m.club_partnerships(),
    columns: [
      { name: '', wide: true },
      { name: m.club_hands() },
      { name: m.stats_made() },
      { name: m.stats_score(), signed: true },
    ],
    rows: partnerships.map((pair) => [pairName(club, pair), pair.count.games, pair.count.won, pair.count.score]),
  };
}

export function gridSection(club: Club, { scale, people, rows, totals }: ScoreGrid): Section {
  return {
    title: `${scale.label} · ${m.score_sheet()}`,
    columns: [{ name: '#' }, ...people.map(({ id }) => ({ name: club.nameOf(id), signed: true }))],
    rows: rows.map(({ scores }, index) => [index + 1, ...scores]),
    total: [m.total(), ...totals],
  };
}
