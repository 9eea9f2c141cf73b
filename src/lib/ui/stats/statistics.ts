import { byScore, byWins, curveByDay, curveByHand, type Point } from '$lib/analysis/curves';
import { dayOf } from '$lib/analysis/days';
import { bySegment, mergeTallies, segmentName, type SegmentTally } from '$lib/analysis/tallies';
import { m } from '$lib/paraglide/messages';
import { NO_COUNT, type Count } from '$lib/records/entry';
import type { History } from '$lib/storage/history';
import { nameOf } from '../app/players';
import { loadFriends } from '../history/filter';
import { loadGameHistories, type LoadedHistory } from '../history/game-histories';
import { type Breakdown } from '../history/game-history';
import { scaleName, toldApart } from '../history/scales';
import { companyName, dateName, gameName } from '../history/words';
import { saved } from '../house/saved.svelte';
import type { Curves } from './chart';
import type { Report, Section } from './report';
import { GAME_IDS } from '$lib/games/registry';

export const LATEST_GAMES = 50;

/** What is asked for. Where `game`, `aided` or `scale` is null, whatever there is to show. */
export interface Wanted {
  game: string | null;
  aided: boolean | null;
  scale: string | null;
  company: string | null;
  span: 'latest' | 'all';
}

export interface Statistics {
  game: string;
  aided: boolean;
  company: string | null;
  scale: string;
  /** Those that there are games on, the most played first. */
  scales: { value: string; label: string; games: number }[];
  /** Those that there are games against. */
  companies: string[];
  /** How many games there are with help and without. */
  amounts: { plain: number; aided: number };
  gameHistory: LoadedHistory;
  /** The lists of the history that all this is taken from. */
  lists: string[];
  all: Count;
  curves: Curves;
  breakdowns: Breakdown[];
}

const totalOf = (segments: readonly SegmentTally[]): Count => mergeTallies(segments).all ?? NO_COUNT;

async function readCurves(
  history: History,
  profileId: string,
  segments: readonly SegmentTally[],
  gameHistory: LoadedHistory,
  byTime: boolean,
): Promise<Curves> {
  const measure = gameHistory.scored ? byScore : byWins;
  const days = byTime ? await history.tallies(profileId, 'days') : null;
  const pointsOf = async (name: string): Promise<Point[]> =>
    days
      ? curveByDay(days.get(name) ?? {}, measure)
      : curveByHand(await history.latest(profileId, [name], LATEST_GAMES), measure);
  const all = await Promise.all(
    segments.map(async (segment) => ({
      name: companyName(segment.company),
      points: await pointsOf(segmentName(segment)),
    })),
  );
  const lines = all.filter(({ points }) => points.length > 0);
  const times = lines.flatMap(({ points }) => [points[0].time, points[points.length - 1].time]);
  const ends: Curves['ends'] =
    byTime && times.length > 0
      ? [dateName(Math.min(...times)), dateName(Math.max(...times))]
      : ['0', gameHistory.amount(Math.max(0, ...lines.map(({ points }) => points.length)))];
  return { title: gameHistory.scored ? m.stats_score_over_time() : m.stats_wins_over_time(), byTime, lines, ends };
}

/** Each is named after the rules of its latest hand. */
async function readScales(
  history: History,
  profileId: string,
  segments: readonly SegmentTally[],
  gameHistory: LoadedHistory,
): Promise<Statistics['scales']> {
  const { book } = gameHistory;
  const on = (scale: string): SegmentTally[] => segments.filter((segment) => segment.scale === scale);
  const scales = [...new Set(segments.map(({ scale }) => scale))];
  scales.sort((a, b) => totalOf(on(b)).games - totalOf(on(a)).games);
  const nameOfScale = async (scale: string): Promise<string> => {
    const latest = await history.latest(profileId, on(scale).map(segmentName), 1);
    const played = latest.map(({ preset, rules }) =>
      preset === null
        ? { name: saved.matching(book, rules)?.name, options: rules }
        : { name: book.presetWords[preset]?.label(), options: book.presets[preset] },
    );
    return scaleName(scale, gameHistory, played);
  };
  const labels = toldApart(await Promise.all(scales.map(nameOfScale)));
  return scales.map((value, index) => ({ value, label: labels[index], games: totalOf(on(value)).games }));
}

/** From the kept totals, and the latest few entries. */
export async function readStatistics(history: History, profileId: string, wanted: Wanted): Promise<Statistics> {
  const segments = bySegment(await history.tallies(profileId, 'sums')).filter(({ tally }) => tally.all);
  const games = GAME_IDS;
  const game = wanted.game ?? games.find((id) => segments.some((segment) => segment.game === id)) ?? games[0];
  const withHelp = (aided: boolean): SegmentTally[] =>
    segments.filter((segment) => segment.game === game && segment.aided === aided);
  const amounts = { plain: totalOf(withHelp(false)).games, aided: totalOf(withHelp(true)).games };
  const aided = wanted.aided ?? (amounts.plain === 0 && amounts.aided > 0);
  const gameHistory = (await loadGameHistories([game]))[game];
  const scales = await readScales(history, profileId, withHelp(aided), gameHistory);
  const scale = (scales.find(({ value }) => value === wanted.scale) ?? scales.at(0))?.value ?? '';
  const onScale = withHelp(aided).filter((segment) => segment.scale === scale);
  const companies = onScale.map(({ company }) => company);
  const company = companies.find((known) => known === wanted.company) ?? null;
  const chosen = onScale.filter((segment) => company === null || segment.company === company);
  const tally = mergeTallies(chosen);

  const [curves, own, friends] = await Promise.all([
    readCurves(history, profileId, chosen, gameHistory, wanted.span === 'all'),
    gameHistory.breakdowns(tally),
    loadFriends(history, profileId, chosen),
  ]);
  const split = (title: string, rows: Breakdown['rows']): Breakdown => ({ title, wonLabel: m.stats_won(), rows });
  const byFriend = (side: string): Breakdown['rows'] =>
    friends
      .map((friend) => ({ label: nameOf(friend), avatar: friend.avatar, count: tally[`${side}/${friend.id}`] }))
      .filter(({ count }) => count);
  const byCompany = chosen.map((segment) => ({ label: companyName(segment.company), count: segment.tally.all }));
  const breakdowns = [
    split(m.stats_by_opponent(), byCompany),
    ...own,
    split(m.stats_head_to_head(), byFriend('against')),
    split(m.stats_same_side(), byFriend('beside')),
  ].filter(({ rows }) => rows.length > 0);
  const all = totalOf(chosen);
  const lists = chosen.map(segmentName);
  return { game, aided, scale, scales, company, companies, amounts, gameHistory, lists, all, curves, breakdowns };
}

export function reportOf(
  { game, aided, scale, scales, company, gameHistory, all, curves, breakdowns }: Statistics,
  name: string,
): Report {
  const tables = breakdowns.map(({ title, wonLabel, rows }): Section => ({
    title,
    columns: [
      { name: '', wide: true },
      { name: m.stats_played() },
      { name: wonLabel },
      gameHistory.scored ? { name: m.stats_score(), signed: true } : { name: m.stats_lost() },
    ],
    rows: rows.map(({ label, count }) => [
      label,
      count.games,
      count.won,
      gameHistory.scored ? count.score : count.lost,
    ]),
  }));
  const title = `${curves.title} · ${curves.byTime ? m.stats_all_time() : m.stats_latest({ count: LATEST_GAMES })}`;
  const overTime: Section = {
    title,
    columns: [{ name: m.stats_date() }, { name: m.history_opponent() }, { name: m.total() }],
    rows: curves.lines.flatMap((line) => line.points.map(({ time, total }) => [dayOf(time), line.name, total])),
    csvOnly: true,
  };
  const facts = [
    gameHistory.scored && scales.find(({ value }) => value === scale)?.label,
    gameHistory.amount(all.games),
    aided ? m.stats_aided() : m.stats_plain(),
    company && companyName(company),
  ];
  return {
    title: `${name} · ${gameName(game)}`,
    subtitle: facts.filter(Boolean).join(' · '),
    chart: curves.lines.length > 0 ? { ...curves, title } : undefined,
    sections: [...tables, overTime],
  };
}
