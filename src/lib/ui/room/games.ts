import { m } from '$lib/paraglide/messages';
import type { Terms } from '$lib/room/protocol';
import type { RuleBook } from '../house/book';
import '../house/books';
import { rulesInUse } from '../house/chosen';
import { presetIn } from '../house/words';
import { GAMES } from '../registry';
import { inRoom as mighty } from './mighty';
import type { RoomGame } from './room-game';

/** The game at the opener's table. */
export const OPENERS_GAME = { id: 'mighty', game: mighty };
/** The game that one member challenges another to. */
export const CHALLENGE_GAME = 'duel';

const ROOM_GAMES: Record<string, () => Promise<{ inRoom: RoomGame }>> = {
  mighty: async () => ({ inRoom: mighty }),
  duel: () => import('../games/duel/decks/entry'),
};

export const ROOM_GAME_IDS = Object.keys(ROOM_GAMES);

/** Rejects for a game that this release does not know. */
export async function loadRoomGame(id: string): Promise<RoomGame> {
  if (!ROOM_GAME_IDS.includes(id)) throw new Error(`No game named ${id}`);
  return (await ROOM_GAMES[id]()).inRoom;
}

export function gameName(id: string): string {
  return Object.hasOwn(GAMES, id) ? GAMES[id].name() : m.room_unknown_game();
}

export function usualTerms(id: string, game: RoomGame): Terms {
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
