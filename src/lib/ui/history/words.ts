import { dayOf } from '$lib/analysis/days';
import { PEOPLE } from '$lib/analysis/tallies';
import type { Seat } from '$lib/games/game';
import type { AnyOptions } from '$lib/games/house-rules';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import type { Entry, Result } from '$lib/records/entry';
import type { Aid, Player } from '$lib/records/played-hand';
import { dateLocale, listed, signed } from '../app/formats';
import { levelName, nameOf } from '../app/players';
import { saved } from '../house/saved.svelte';
import { summarise } from '../house/words';
import { gameUi } from '../games/registry';
import type { LoadedHistory } from './game-histories';

const RESULTS: Record<Result, () => string> = {
  won: m.history_won,
  lost: m.history_lost,
  drawn: m.history_drawn,
  out: m.history_out,
};
const AIDS: Record<Aid, () => string> = { undo: m.undo, hint: m.history_hints, autoplay: m.autoplay };

export const gameName = (game: string): string => gameUi(game).name();
export const companyName = (company: string): string => (company === PEOPLE ? m.history_people() : levelName(company));
export const whole = (number: number): string => number.toLocaleString(getLocale());
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const toneOf = (score: number): string => (score > 0 ? 'good' : score < 0 ? 'bad' : 'muted');

export function namesOf(players: readonly Pick<Player, 'name' | 'avatar'>[]): string {
  return listed(players.map(nameOf));
}

/** House rules go by the name that the player has saved them under, or else by how far they are from a preset. */
export function rulesName({ game, preset, rules }: Entry, gameHistory: LoadedHistory): string {
  if (preset !== null) return gameHistory.presetName(preset);
  const { book } = gameHistory;
  const options = book.parseOptions(rules);
  if (!options.ok) return `${gameName(game)} · ${m.house_rules()}`;
  return `${gameName(game)} · ${saved.matching(book, options.value)?.name ?? summarise(book, options.value as AnyOptions)}`;
}

/** A score where the game has them, and else a word. */
export function resultAt(
  { scores, results }: Entry,
  seat: Seat,
  gameHistory: LoadedHistory,
): { text: string; tone: string } {
  const tone = { won: 'good', lost: 'bad', drawn: 'muted', out: 'muted' }[results[seat]];
  return {
    text: gameHistory.scored && results[seat] !== 'out' ? signed(scores[seat]) : RESULTS[results[seat]](),
    tone,
  };
}

export function helpIn({ aids, takenUp }: Entry): string[] {
  return [...aids.map((aid) => AIDS[aid]()), ...(takenUp ? [m.history_taken_up()] : [])];
}

export function dateName(time: number, withWeekday = false): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const weekday = withWeekday ? 'short' : undefined;
  return new Date(time).toLocaleDateString(dateLocale(), { year, month: 'short', day: 'numeric', weekday });
}

export function dayName(time: number): string {
  const ago = Math.round((Date.parse(dayOf(Date.now())) - Date.parse(dayOf(time))) / 86_400_000);
  if (ago !== 0 && ago !== 1) return dateName(time, true);
  return new Intl.RelativeTimeFormat(getLocale(), { numeric: 'auto' }).format(-ago, 'day');
}

export const timeName = (time: number): string =>
  new Date(time).toLocaleTimeString(dateLocale(), { timeStyle: 'short' });

export function fullDateName(time: number): string {
  return new Date(time).toLocaleDateString(dateLocale(), { dateStyle: 'medium' });
}
