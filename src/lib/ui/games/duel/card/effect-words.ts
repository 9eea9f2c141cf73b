import type { Card } from '$lib/games/duel/card';
import { byVerb } from '$lib/games/duel/effects/effect';
import type { ByVerb, Chained, Condition, Continuous, Cost, Happening, Keyword } from '$lib/games/duel/effects/effect';
import type { Filter, Selector, Subject } from '$lib/games/duel/effects/selector';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { describeFilter, describeSelector } from './selector-words';

const ANSWERS = {
  summon: m.card_on_summon,
  attack: m.card_on_attack,
  spell: m.card_on_spell,
  trap: m.card_on_trap,
  monster: m.card_on_monster,
};
/** `who` is the card itself, or for a battle the monster that it is attached to. */
const HAPPENINGS: Record<Happening, (words: { who: string }) => string> = {
  summoned: m.card_on_summoned,
  flipped: m.card_on_flipped,
  equipped: m.card_on_equipped,
  destroyed: m.card_on_destroyed,
  buried: m.card_on_buried,
  attacks: m.card_on_attacks,
  attacked: m.card_on_attacked,
  damages: m.card_on_damages,
  slays: m.card_on_slays,
  turnStart: m.card_on_turn_start,
  turnEnd: m.card_on_turn_end,
  allySummoned: m.card_on_ally_summoned,
  foeSummoned: m.card_on_foe_summoned,
  trapActivated: m.card_on_trap_activated,
  turnStartInGrave: m.card_on_turn_start_in_grave,
};
const KEYWORDS: Record<Keyword, (words: { who: string }) => string> = {
  piercing: m.card_pierces,
  direct: m.card_direct,
  twice: m.card_twice,
  sturdy: m.card_sturdy,
  warded: m.card_warded,
};

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
const capitalised = (sentence: string): string => sentence[0].toUpperCase() + sentence.slice(1);
const found = (filter: Filter): { what: string } => ({ what: describeFilter(filter, m.card_card) });

/** Names the cards that one effect works on. Its target is spelled out once, and is "it" from then on. */
export class Subjects {
  #named = false;

  constructor(
    private readonly card: Card,
    readonly target?: Selector,
  ) {}

  select(selector: Selector, use: 'taken' | 'counted', count = 1): { what: string; where: string } {
    const skipsItself = this.card.type !== 'monster' && selector.zone === 'spells' && selector.side !== 'foe';
    // A trap is never equipment, so a count of that needs no "other".
    const other = skipsItself && (!selector.sort || this.card.type === 'spell') ? true : selector.other;
    return describeSelector({ ...selector, other }, use, count);
  }

  name(subject: Subject, use: 'taken' | 'counted' = 'taken'): { cards: string } {
    if (typeof subject !== 'string') return { cards: m.card_every(this.select(subject, use)) };
    if (subject !== 'target')
      return { cards: { self: m.card_this, attacker: m.card_attacker, summoned: m.card_summoned }[subject]() };
    const cards = this.#named || !this.target ? m.card_it() : m.card_one(this.select(this.target, use));
    this.#named = true;
    return { cards };
  }

  /** A sentence with an amount in it, which may count once for each of some cards. */
  times(per: Selector | undefined, sentence: string): string {
    if (!per) return sentence;
    return m.card_for_each({ ...this.select(per, 'counted'), clause: sentence.replace(/[.。]$/, '') });
  }
}

const STEPS: ByVerb<[Subjects], string> = {
  draw: ({ count }) => m.card_draw({ count }),
  mill: ({ count }) => m.card_mill({ count }),
  burn: ({ amount, both, per }, subjects) => subjects.times(per, (both ? m.card_burn_both : m.card_burn)({ amount })),
  heal: ({ amount, per }, subjects) => subjects.times(per, m.card_heal({ amount })),
  search: ({ find }) => m.card_search(found(find)),
  recruit: ({ find }) => m.card_recruit(found(find)),
  entomb: ({ find }) => m.card_entomb(found(find)),
  call: ({ find }) => m.card_call(found(find)),
  destroy: ({ on }, subjects) => m.card_destroy(subjects.name(on)),
  banish: ({ on }, subjects) => m.card_banish(subjects.name(on, 'counted')),
  toHand({ on }, subjects) {
    const recovers = on === 'target' && subjects.target?.zone === 'grave' && subjects.target.side === 'own';
    return (recovers ? m.card_recover : m.card_to_hand)(subjects.name(on));
  },
  toAttack: ({ on }, subjects) => m.card_to_attack(subjects.name(on)),
  toDefence: ({ on }, subjects) => m.card_to_defence(subjects.name(on)),
  toFaceDown: ({ on }, subjects) => m.card_to_face_down(subjects.name(on)),
  revive: ({ on }, subjects) => m.card_revive(subjects.name(on)),
  borrow: ({ on }, subjects) => m.card_borrow(subjects.name(on)),
  boost: ({ on, atk }, subjects) => m.card_boost({ ...subjects.name(on), atk: signed(atk) }),
  discard: () => m.card_discard(),
  counter: () => m.card_counter(),
  reflect: () => m.card_reflect(),
  guard: () => m.card_guard(),
  fuse: () => m.card_fuse(),
};

function describeCondition(condition: Condition, subjects: Subjects): string {
  switch (condition.if) {
    case 'strong':
      return m.card_if_strong({ atk: condition.atk });
    case 'behind':
      return m.card_if_behind();
    case 'outnumbered':
      return m.card_if_outnumbered();
    case 'atLeast':
      return m.card_if_at_least({
        ...subjects.select(condition.of, 'counted', condition.count),
        count: condition.count,
      });
    case 'none':
      return m.card_if_none(subjects.select(condition.of, 'counted'));
  }
}

function describeCost(cost: Cost): string {
  if (cost.pay === 'life') return m.card_cost_life({ amount: cost.amount });
  return cost.pay === 'discard' ? m.card_cost_discard() : m.card_cost_tribute();
}

/** When the effect works, and what it does. */
export function describeSteps(card: Card, effect: Chained, subjects: Subjects): string[] {
  const steps = effect.steps.map((step) => byVerb(STEPS, step, subjects));
  if (effect.type === 'triggered') {
    return [HAPPENINGS[effect.when]({ who: card.type === 'monster' ? m.card_this() : m.card_host() }), ...steps];
  }
  if (card.type === 'monster') return [m.card_once_a_turn(), ...steps];
  return effect.answers ? [ANSWERS[effect.answers](), ...steps] : steps;
}

export function describeTerms({ condition, cost }: Chained, subjects: Subjects): string[] {
  return [...(condition ? [describeCondition(condition, subjects)] : []), ...(cost ? [describeCost(cost)] : [])];
}

export function describeContinuous(effect: Continuous, subjects: Subjects): string[] {
  if (effect.gives === 'truce') return [m.card_truce()];
  if (effect.gives === 'entrance') return [m.card_entrance(), describeCondition(effect.condition, subjects)];
  const { to } = effect;
  const reached = typeof to === 'string' ? to : { ...to, stance: to.stance ?? ('faceUp' as const) };
  const who = reached === 'host' ? m.card_host() : subjects.name(reached).cards;
  if (effect.gives !== 'bonus') return [capitalised(KEYWORDS[effect.gives]({ who }))];
  const stats = [effect.atk && `${signed(effect.atk)} ATK`, effect.def && `${signed(effect.def)} DEF`];
  const bonus = new Intl.ListFormat(getLocale(), { style: 'narrow' }).format(
    stats.filter((stat) => stat !== 0).map(String),
  );
  return [subjects.times(effect.per, capitalised(m.card_bonus({ who, bonus })))];
}
