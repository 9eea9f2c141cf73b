import type { DuelEvent } from '$lib/games/duel/events';
import { MONSTERS, zoneAt } from '$lib/games/duel/moves';
import { cardIn } from '$lib/games/duel/pool';
import type { DuelView } from '$lib/games/duel/view';
import type { Seat } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import { signed } from '$lib/ui/app/formats';
import { cardName } from '../card/card-text';

type Line = (facts: { name: string; card: string; other: string; amount: number; bonus: string }) => string;

/** Null for what the lines around it already say. */
const LINES: Record<Exclude<DuelEvent['type'], 'activate'>, Line | null> = {
  turn: m.log_turn,
  draw: m.log_draw,
  discard: m.log_discard,
  search: m.log_search,
  mill: m.log_mill,
  surrender: m.log_surrender,
  deckOut: m.log_deck_out,
  pass: null,
  summon: m.log_summon,
  defend: m.log_defend,
  tribute: m.log_tribute,
  special: m.log_special,
  arrive: m.log_arrive,
  material: m.log_material,
  fusion: m.log_fusion,
  toAttack: m.log_to_attack,
  toDefence: m.log_to_defence,
  toFaceDown: m.log_to_face_down,
  flip: m.log_flip,
  attack: (facts) => (facts.other ? m.log_attack(facts) : m.log_attack_directly(facts)),
  strike: null,
  calledOff: m.log_called_off,
  damage: m.log_damage,
  heal: m.log_heal,
  pay: m.log_pay,
  guard: m.log_guard,
  boost: m.log_boost,
  set: m.log_set,
  target: m.log_target,
  resolve: null,
  countered: m.log_countered,
  fizzle: m.log_fizzle,
  expire: m.log_expire,
  destroy: m.log_destroy,
  endures: m.log_endures,
  toExtra: m.log_to_extra,
  banish: m.log_banish,
  toHand: m.log_to_hand,
  borrow: m.log_borrow,
  giveBack: m.log_give_back,
};

/** Says which of a card's effects it is, unless the card itself is being played. */
function activationLine(view: DuelView, { card = '', effect = 0 }: DuelEvent): Line {
  const { type, effects } = cardIn(view, card);
  if (effects[effect]?.type === 'triggered') return m.log_triggered;
  return type === 'monster' ? m.log_used_effect : m.log_activate;
}

/** An event in plain words, or null if it needs none. */
export function narrate(event: DuelEvent, view: DuelView, nameOf: (seat: Seat) => string): string | null {
  const { type, seat, card, at, other, to, amount = 0 } = event;
  const named = (id: string | undefined, place: number | undefined): string => {
    if (id !== undefined) return cardName(cardIn(view, id));
    if (place === undefined) return m.log_a_card();
    return zoneAt(place) === MONSTERS ? m.log_a_hidden_monster() : m.log_a_hidden_card();
  };
  const facts = { name: nameOf(seat), card: named(card, at), other: to === undefined ? '' : named(other, to) };
  const tell = type === 'activate' ? activationLine(view, event) : LINES[type];
  const line = tell?.({ ...facts, amount, bonus: signed(amount) });
  return line === undefined ? null : line[0].toUpperCase() + line.slice(1);
}
