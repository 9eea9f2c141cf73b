import { effectOf, isPlain } from '$lib/games/duel/card';
import type { Card, Effect, Filter, Kind, Selector, SpellCard, Step, Subject } from '$lib/games/duel/card';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';

export const KIND_NAMES: Record<Kind, () => string> = {
  flame: m.duel_flame,
  tide: m.duel_tide,
  wild: m.duel_wild,
  dusk: m.duel_dusk,
};
const NOUNS = { monster: m.card_monster, spell: m.card_spell, trap: m.card_trap };
const ZONE_NOUNS = { monsters: m.card_monster, spells: m.card_spell_or_trap, grave: m.card_card };
const FIELDS = { own: m.card_own_field, foe: m.card_foe_field, any: m.card_any_field };
const GRAVES = { own: m.card_own_grave, foe: m.card_foe_grave, any: m.card_any_grave };
const STANCES = {
  faceUp: m.card_face_up,
  faceDown: m.card_face_down,
  attack: m.card_in_attack,
  defence: m.card_in_defence,
};
const TRIGGERS = {
  summon: m.card_on_summon,
  attack: m.card_on_attack,
  spell: m.card_on_spell,
  trap: m.card_on_trap,
  flipped: m.card_on_flipped,
  destroyed: m.card_on_destroyed,
};
const VERBS = {
  destroy: m.card_destroy,
  banish: m.card_banish,
  toHand: m.card_to_hand,
  toAttack: m.card_to_attack,
  toFaceDown: m.card_to_face_down,
  revive: m.card_revive,
  borrow: m.card_borrow,
};
const SENTENCES = { discard: m.card_discard, counter: m.card_counter, reflect: m.card_reflect, guard: m.card_guard };

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

function describeFilter({ type, kind, maxAtk, minLevel }: Filter, noun: () => string): string {
  let what = (type ? NOUNS[type] : noun)();
  if (kind) what = m.card_of_kind({ what, kind: KIND_NAMES[kind]() });
  if (minLevel) what = m.card_min_level({ what, level: minLevel });
  return maxAtk === undefined ? what : m.card_max_atk({ what, atk: maxAtk });
}

function describeSelector(selector: Selector, every: boolean): string {
  const { zone, side, stance, weakest } = selector;
  let what = describeFilter(selector, ZONE_NOUNS[zone]);
  if (stance) what = STANCES[stance]({ what });
  if (zone === 'spells' && side !== 'foe') what = m.card_other({ what });
  if (weakest) what = m.card_weakest({ what });
  return (every ? m.card_every : m.card_one)({ what, where: (zone === 'grave' ? GRAVES : FIELDS)[side]() });
}

function describeStep(step: Step, { target }: Effect, describe: (subject: Subject) => string): string {
  switch (step.do) {
    case 'draw':
      return m.card_draw({ count: step.count });
    case 'burn':
      return (step.both ? m.card_burn_both : m.card_burn)({ amount: step.amount });
    case 'heal':
      return m.card_heal({ amount: step.amount });
    case 'search':
    case 'recruit':
      return (step.do === 'search' ? m.card_search : m.card_recruit)({ what: describeFilter(step.find, m.card_card) });
    case 'boost':
      return m.card_boost({ cards: describe(step.on), atk: signed(step.atk) });
    case 'discard':
    case 'counter':
    case 'reflect':
    case 'guard':
      return SENTENCES[step.do]();
    default: {
      const subject = 'on' in step ? step.on : 'target';
      const recovers =
        step.do === 'toHand' && subject === 'target' && target?.zone === 'grave' && target.side === 'own';
      return (recovers ? m.card_recover : VERBS[step.do])({ cards: describe(subject) });
    }
  }
}

function describeTerms({ condition, cost }: Effect): string[] {
  const terms: string[] = [];
  if (condition?.if === 'strong') terms.push(m.card_if_strong({ atk: condition.atk }));
  else if (condition) terms.push(condition.if === 'behind' ? m.card_if_behind() : m.card_if_outnumbered());
  if (cost?.pay === 'life') terms.push(m.card_cost_life({ amount: cost.amount }));
  else if (cost) terms.push(cost.pay === 'discard' ? m.card_cost_discard() : m.card_cost_tribute());
  return terms;
}

function describeStay({ aura, duration }: SpellCard, describe: (subject: Subject) => string): string[] {
  const attached = duration === 'equipped' || duration === 'linked';
  const lines = duration === 'equipped' ? [m.card_equip({ cards: describe('target') })] : [];
  if (aura?.gives === 'truce') lines.push(m.card_truce());
  else if (aura) {
    const stats = [aura.atk && `${signed(aura.atk)} ATK`, aura.def && `${signed(aura.def)} DEF`].filter(Boolean);
    const cards = describe(attached ? 'target' : { zone: 'monsters', side: 'any', stance: 'faceUp', kind: aura.kind });
    lines.push(
      m.card_bonus({ cards, bonus: new Intl.ListFormat(getLocale(), { style: 'narrow' }).format(stats as string[]) }),
    );
  }
  if (typeof duration === 'number') lines.push(m.card_for_turns({ count: duration }));
  else if (duration === 'lasting') lines.push(m.card_lasting());
  else if (duration === 'linked') lines.push(m.card_linked());
  if (attached) lines.push(m.card_attached());
  return lines;
}

/** What a card does, generated from its data. Empty for a plain monster. */
export function cardText(card: Card): string {
  if (isPlain(card)) return '';
  const effect = effectOf(card);
  let targetNamed = false;
  const describe = (subject: Subject): string => {
    if (typeof subject !== 'string') return describeSelector(subject, true);
    if (subject === 'attacker') return m.card_attacker();
    if (subject === 'summoned') return m.card_summoned();
    if (targetNamed || !effect.target) return m.card_it();
    targetNamed = true;
    return describeSelector(effect.target, false);
  };
  const sentences = [
    ...(effect.trigger && effect.steps.length > 0 ? [TRIGGERS[effect.trigger]()] : []),
    ...effect.steps.map((step) => describeStep(step, effect, describe)),
    ...(card.type === 'monster' ? (card.pierces ? [m.card_pierces()] : []) : describeStay(card, describe)),
    ...describeTerms(effect),
  ];
  return sentences.join(getLocale() === 'zh-Hant' ? '' : ' ');
}

export function cardName(card: Card): string {
  return card.name[getLocale()];
}

/** "Wild · level 5 · plain monster", or "Counter trap · speed 3". */
export function typeLine(card: Card): string {
  if (card.type === 'monster') {
    const sort = isPlain(card) ? m.duel_plain_monster() : m.duel_ability_monster();
    return [card.kind && KIND_NAMES[card.kind](), m.duel_level({ level: card.level }), sort]
      .filter(Boolean)
      .join(' · ');
  }
  const sorts =
    card.type === 'spell' ? [m.duel_spell, m.duel_quick_spell] : [m.duel_trap, m.duel_trap, m.duel_counter_trap];
  return `${sorts[card.speed - 1]()} · ${m.duel_speed({ speed: card.speed })}`;
}

/** A card in one phrase, for a screen reader. */
export function cardLabel(card: Card): string {
  const stats = card.type === 'monster' ? [`ATK ${card.atk}`, `DEF ${card.def}`] : [];
  return [cardName(card), typeLine(card), ...stats].join(', ');
}
