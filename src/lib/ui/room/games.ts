import { m } from '$lib/paraglide/messages';
import type { Terms } from '$lib/room/protocol';
import type { GameUi } from '../games/game-ui';
import { findGame, GAMES } from '../games/registry';
import type { PresetWords, RuleBook } from '../house/book';
import { loadRuleBooks } from '../house/books';
import { rulesInUse } from '../house/chosen';
import { presetIn, sizeInWords, spelledOut } from '../house/words';
import { withRules } from './table-size';

export type RoomGame = GameUi & { book: RuleBook };

/** The first is the game at the opener's table. */
export async function loadRoomGames(): Promise<RoomGame[]> {
  return (await loadRuleBooks()).map((book, index) => ({ ...GAMES[index], book }));
}

export function gameName(id: string): string {
  return findGame(id)?.name() ?? m.room_unknown_game();
}

export function usualTerms(game: RoomGame): Terms {
  const { id } = game;
  const { options, length, level } = game.usual();
  const house = rulesInUse(id);
  const terms = { game: id, options, length, turnSeconds: null, botLevels: [level] };
  const houseOptions = house && spelledOut(game.book, house.options);
  return houseOptions ? withRules(game.book, terms, houseOptions, house.name) : withRules(game.book, terms, options);
}

/** Undefined under house rules. */
export function presetOf({ book }: RoomGame, { options, chosenOptions }: Terms): PresetWords | undefined {
  const preset = presetIn(book, chosenOptions ?? options);
  return preset === undefined ? undefined : book.presetWords[preset];
}

/** Such as "Standard · 3 players · 5 hands · 30 s a move". */
export function describeTerms(game: RoomGame, terms: Terms): string {
  const { rulesName, length, turnSeconds, hints, draft } = terms;
  const options = spelledOut(game.book, terms.options);
  const size = options ? sizeInWords(game.book, options) : [];
  const timer = turnSeconds === null ? [] : [m.room_timer_each({ seconds: turnSeconds })];
  const help = hints ? [m.room_hints_on()] : [];
  const rules = presetOf(game, terms)?.label() ?? (rulesName || m.house_rules());
  return [...(draft ? [m.draft_title()] : []), rules, ...size, game.lengthName(length), ...timer, ...help].join(' · ');
}
