import { activatedIndex, chainedEffect, isFusion, type Card } from '$lib/games/duel/card';
import type { Happening } from '$lib/games/duel/effects/effect';
import * as moves from '$lib/games/duel/moves';
import {
  HAND,
  MONSTERS,
  NONE,
  aimOf,
  placeAt,
  placeOf,
  seatAt,
  slotsOf,
  verbOf,
  type Place,
} from '$lib/games/duel/moves';
import { cardIn } from '$lib/games/duel/pool';
import type { DuelView } from '$lib/games/duel/view';
import type { Move } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import { listed } from '$lib/ui/app/formats';
import type { Coach } from '$lib/ui/coach/coach';
import { askingOf } from './board/asking';
import { forecast } from './board/forecast';
import { seenAt, seenName } from './board/seen';
import { cardName, cardText, effectText } from './card/card-text';

function nameAt(view: DuelView, place: Place): string {
  const seen = seenAt(view, place);
  return seen ? seenName(seen) : '';
}

function targetOf(move: Move): Place | null {
  return aimOf(move) === NONE ? null : placeAt(1 - seatAt(placeOf(move)), MONSTERS, aimOf(move));
}

function actionName(view: DuelView, move: Move): string {
  const { card, monster } = seenAt(view, placeOf(move)) ?? {};
  switch (verbOf(move)) {
    case moves.SUMMON:
      return m.duel_summon();
    case moves.SET:
      return card?.type === 'monster' ? m.duel_lay_in_defence() : m.duel_set();
    case moves.TURN:
      return monster?.stance === 'attack' ? m.duel_turn_to_defence() : m.duel_turn_to_attack();
    case moves.PLAY:
      if (card?.type !== 'monster') return m.duel_activate();
      return monster ? m.duel_use_effect() : m.duel_special_summon();
    default:
      if (view.fusing) return m.duel_use_as_material();
      return card && isFusion(card) && view.question === 'pick' ? m.duel_fusion_summon() : askingOf(view).action;
  }
}

function moveName(view: DuelView, move: Move): string {
  if (move === moves.END) return m.duel_end_turn();
  if (move === moves.PASS) return m.duel_pass();
  const card = nameAt(view, placeOf(move));
  if (verbOf(move) === moves.ATTACK) {
    const target = targetOf(move);
    return target === null ? m.coach_attack_directly({ card }) : m.coach_attack({ card, target: nameAt(view, target) });
  }
  const tributes = slotsOf(move).map((slot) => nameAt(view, placeAt(seatAt(placeOf(move)), MONSTERS, slot)));
  return `${card} · ${actionName(view, move)}${tributes.length > 0 ? ` (${m.coach_tributes({ cards: listed(tributes) })})` : ''}`;
}

/** What the card does when this befalls it, or nothing. */
function textWhen(card: Card, happening: Happening): string {
  const index = card.effects.findIndex((effect) => effect.type === 'triggered' && effect.when === happening);
  return effectText(card, index);
}

function whyChosen(view: DuelView, card: Card): string | null {
  if (view.question !== 'pick') return null;
  if (view.fusing)
    return textWhen(card, 'buried') || m.why_material({ card: cardName(cardIn(view, view.fusing.card)) });
  if (isFusion(card)) return m.why_fusion({ atk: card.atk, text: cardText(card) });
  const link = view.chain.at(-1);
  const step = link && chainedEffect(cardIn(view, link.card), link.effect).steps[link.step];
  const isGivenUp = step?.do === 'discard' || step?.do === 'entomb';
  return (isGivenUp ? textWhen(card, 'buried') : cardText(card)) || null;
}

function reason(view: DuelView, move: Move): string | null {
  const verb = verbOf(move);
  if (verb === moves.END) return view.legal.some((other) => verbOf(other) === moves.ATTACK) ? null : m.why_no_attack();
  if (verb === moves.PASS) return m.why_keeps_cards();
  if (verb === moves.ATTACK) {
    const { headline, detail } = forecast(view, placeOf(move), targetOf(move));
    return m.why_attack({ headline, detail });
  }
  const { card, monster } = seenAt(view, placeOf(move)) ?? {};
  if (!card) return null;
  if (verb === moves.CHOOSE) return whyChosen(view, card);
  if (card.type !== 'monster') return verb === moves.PLAY || verb === moves.SET ? cardText(card) : null;
  if (verb === moves.PLAY) return monster ? effectText(card, activatedIndex(card)) : m.why_special();
  if (verb !== moves.SUMMON && verb !== moves.SET) return null;
  const setOff = textWhen(card, verb === moves.SUMMON ? 'summoned' : 'flipped');
  if (setOff) return setOff;
  const foes = view.sides[1 - seatAt(placeOf(move))].monsters.filter((monster) => monster !== null);
  const strongest = Math.max(0, ...foes.map((monster) => monster.face?.atk ?? 0));
  if (foes.length === 0) return verb === moves.SUMMON ? m.why_open_field() : null;
  if (foes.every((monster) => monster.face === null)) return null;
  return verb === moves.SUMMON ? m.why_atk({ atk: card.atk, strongest }) : m.why_def({ def: card.def, strongest });
}

const FACTS: Record<string, (values: { card: string }) => string> = {
  stands: m.fact_stands,
  removed: m.fact_removed,
  bare: m.fact_bare,
  cleared: m.fact_cleared,
  won: m.fact_won,
  lost: m.fact_lost,
  hurt: m.fact_hurt,
  hurts: m.fact_hurts,
};

function factInWords(view: DuelView, fact: string): string | null {
  const [kind, ...where] = fact.slice(1).split('/');
  const seat = kind === 'removed' ? 1 - (view.seat ?? 0) : (view.seat ?? 0);
  const card =
    where.length === 0 ? '' : nameAt(view, placeAt(seat, where[0] === 'hand' ? HAND : MONSTERS, Number(where.at(-1))));
  return Object.hasOwn(FACTS, kind) ? FACTS[kind]({ card }) : null;
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const coach: Coach<DuelView> = {
  grain: 0.03,
  scale: m.coach_scale_chance,
  score: percent,
  cost: percent,
  choiceName: (view, [move]) => moveName(view, move),
  reason,
  fact: factInWords,
  moment: (view) => m.duel_turn({ number: view.turn }),
};
