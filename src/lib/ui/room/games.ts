import { m } from '$lib/paraglide/messages';
import type { Terms } from '$lib/room/protocol';
import type { GameUi } from '../games/game-ui';
import { findGame, GAMES } from '../games/registry';
import type { RuleBook } from '../house/book';
import { loadRuleBooks } from '../house/books';
import { rulesInUse } from '../house/chosen';
import { presetIn } from '../house/words';

export type RoomGame = GameUi & { book: RuleBook };

/** The first is the game at the opener's table. */
export async function loadRoomGames(): Promise<RoomGame[]> {
  return (await loadRuleBooks()).map((book, index) => ({ ...GAMES[index], book }));
}

export function gameName(id: string): string {
  return findGame(id)?.name() ?? m.room_unknown_game();
}

export function usualTerms(game: GameUi): Terms {
  const { id } = game;
  const { options, length, level } = game.usual();
  const house = rulesInUse(id);
  const rules = house ? { options: house.options, rulesName: house.name } : { options };
  return { game: id, ...rules, length, turnSeconds: null, botLevels: Array<string>(game.seats).fill(level) };
}

/** Undefined under house rules. */
export function presetOf({ book }: RoomGame, options: unknown): RuleBook['presetWords'][string] | undefined {
  const preset = presetIn(book, options);
  return preset === undefined ? undefined : book.presetWords[preset];
}

/** Such as "Network Mighty · 5 hands · 30 s a move". */
export function describeTerms(game: RoomGame, { options, rulesName, length, turnSeconds, hints }: Terms): string {
  const timer = turnSeconds === null ? [] : [m.room_timer_each({ seconds: turnSeconds })];
  const help = hints ? [m.room_hints_on()] : [];
  const rules = presetOf(game, options)?.label() ?? (rulesName || m.house_rules());
  return [rules, game.lengthName(length), ...timer, ...help].join(' · ');
}
