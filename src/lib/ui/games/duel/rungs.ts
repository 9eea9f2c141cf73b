import { LADDER, type Rung } from '$lib/bots/duel/ladder';
import { m } from '$lib/paraglide/messages';
import type { Player } from '$lib/records/played-hand';
import { botPlayer } from '$lib/ui/app/players';

export const LADDER_ADDRESS = '#/duel/ladder';

export const RUNG_WORDS: Record<Rung['id'], { name: () => string; plan: () => string }> = {
  yard: { name: m.ladder_yard, plan: m.ladder_yard_plan },
  shore: { name: m.ladder_shore, plan: m.ladder_shore_plan },
  forge: { name: m.ladder_forge, plan: m.ladder_forge_plan },
  woods: { name: m.ladder_woods, plan: m.ladder_woods_plan },
  crypt: { name: m.ladder_crypt, plan: m.ladder_crypt_plan },
  summit: { name: m.ladder_summit, plan: m.ladder_summit_plan },
};

export function rungPlayer(index: number): Player {
  const { id, level } = LADDER[index];
  return { ...botPlayer(index, level), id: `ladder-${id}`, name: RUNG_WORDS[id].name() };
}

/** The index of the rung that a player stands for, or -1. */
export function rungPlayedBy(player: Player): number {
  return LADDER.findIndex(({ id }) => player.id === `ladder-${id}`);
}
