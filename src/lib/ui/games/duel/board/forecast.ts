import { blowOf } from '$lib/games/duel/battle';
import type { Keyword } from '$lib/games/duel/effects/effect';
import { seatAt, type Place } from '$lib/games/duel/moves';
import type { DuelView, MonsterView } from '$lib/games/duel/view';
import { m } from '$lib/paraglide/messages';
import { KEYWORD_NAMES } from '../card/keywords';
import { seenAt } from './seen';

export interface Forecast {
  headline: string;
  detail: string;
  /** Life that the opponent loses, or, if negative, the attacker's side. */
  damage: number;
}

/** What an attack comes to if nobody responds. `to` is null for a direct attack. */
export function forecast(view: DuelView, from: Place, to: Place | null): Forecast {
  const attacker = seenAt(view, from);
  const target = to === null ? null : seenAt(view, to)?.monster;
  const atk = attacker?.monster?.face?.atk ?? 0;
  const [own, foe] = [view.sides[seatAt(from)], view.sides[1 - seatAt(from)]];
  const winning = (damage: number, headline: string): string =>
    damage >= foe.life ? m.duel_forecast_wins() : headline;
  if (!target) {
    const damage = foe.guarded ? 0 : atk;
    const headline =
      damage > 0 ? winning(damage, m.duel_forecast_direct({ amount: damage })) : m.duel_forecast_nothing();
    return { headline, detail: `ATK ${atk}`, damage };
  }
  if (!target.face || target.stance === 'faceDown') {
    return { headline: m.duel_forecast_unknown(), detail: m.duel_against({ atk, against: '?' }), damage: 0 };
  }

  const inAttack = target.stance === 'attack';
  const against = inAttack ? target.face.atk : target.face.def;
  const has = (monster: MonsterView | null | undefined, keyword: Keyword): boolean =>
    !!monster?.face?.keywords.includes(keyword);
  const blow = blowOf(view.options, atk, against, inAttack, has(attacker?.monster, 'piercing'));
  const kills = blow.targetDestroyed && !foe.guarded && !has(target, 'sturdy');
  const dies = blow.attackerDestroyed && !own.guarded && !has(attacker?.monster, 'sturdy');
  const damage = (blow.damage > 0 ? foe : own).guarded ? 0 : blow.damage;
  const amount = Math.abs(damage);
  let headline: string = damage < 0 ? m.duel_forecast_repelled({ amount }) : m.duel_forecast_nothing();
  if (blow.targetDestroyed && has(target, 'sturdy') && !foe.guarded)
    headline = amount ? winning(damage, m.duel_forecast_endures_hurt({ amount })) : m.duel_forecast_endures();
  if (kills && dies) headline = m.duel_forecast_trade();
  else if (kills) headline = winning(damage, amount ? m.duel_forecast_hurts({ amount }) : m.duel_forecast_destroys());
  else if (dies) headline = amount ? m.duel_forecast_falls({ amount }) : m.duel_forecast_lost();
  const pierces = !inAttack && damage > 0 ? ` · ${KEYWORD_NAMES.piercing()}` : '';
  return { headline, detail: m.duel_against({ atk, against }) + pierces, damage };
}
