import type { Keyword } from '$lib/games/duel/effects/effect';
import { m } from '$lib/paraglide/messages';

/** A monster's ATK, DEF and keywords as they stand on the field. */
export interface Stats {
  atk: number;
  def: number;
  keywords: Keyword[];
}

export const KEYWORD_NAMES: Record<Keyword, () => string> = {
  piercing: m.duel_keyword_piercing,
  direct: m.duel_keyword_direct,
  twice: m.duel_keyword_twice,
  sturdy: m.duel_keyword_sturdy,
  warded: m.duel_keyword_warded,
};
