import type { Card } from '$lib/games/duel/card';
import { DECK, EXTRA, GRAVE, HAND, MONSTERS, SPELLS } from '$lib/games/duel/moves';
import { seatAt, slotAt, zoneAt, type Place } from '$lib/games/duel/moves';
import { cardIn } from '$lib/games/duel/pool';
import { isSet } from '$lib/games/duel/state';
import type { DuelView, MonsterView, SpellView } from '$lib/games/duel/view';
import { m } from '$lib/paraglide/messages';
import { cardName } from '../card/card-text';
import { KEYWORD_NAMES } from '../card/keywords';

/** What a viewer sees at a place. The card is null if it lies face down and unknown. */
export interface Seen {
  place: Place;
  card: Card | null;
  monster?: MonsterView;
  spell?: SpellView;
}

export function seenAt(view: DuelView, place: Place): Seen | null {
  const side = view.sides[seatAt(place)];
  const slot = slotAt(place);
  const zone = zoneAt(place);
  const named = (id?: string | null): Card | null => (id ? cardIn(view, id) : null);
  if (zone === MONSTERS) {
    const monster = side.monsters[slot];
    return monster ? { place, card: named(monster.face?.card), monster } : null;
  }
  if (zone === SPELLS) {
    const spell = side.spells[slot];
    return spell ? { place, card: named(spell.card), spell } : null;
  }
  const own: Record<number, string[] | undefined> = { [HAND]: view.hand, [DECK]: view.deck, [EXTRA]: view.extra };
  if (own[zone] && seatAt(place) !== view.seat) return null;
  const pile = own[zone] ?? (zone === GRAVE ? side.grave : side.banished);
  const card = named(pile[slot]);
  return card && { place, card };
}

/** Zones on the field fill from the middle outwards. */
function columnOf(place: Place): number {
  const slot = slotAt(place);
  return (zoneAt(place) === MONSTERS || zoneAt(place) === SPELLS) && slot % 2 ? -slot : slot;
}

/** Orders places as the screen shows them, row by row. */
export function leftToRight(one: Place, other: Place): number {
  return seatAt(other) - seatAt(one) || zoneAt(one) - zoneAt(other) || columnOf(one) - columnOf(other);
}

const STANCE_NAMES = { attack: m.duel_in_attack, defence: m.duel_in_defence, faceDown: m.duel_face_down };

export function seenName({ card, monster }: Seen): string {
  return card ? cardName(card) : monster ? m.duel_hidden_monster() : m.duel_hidden_spell();
}

/** How a card on the field stands, in a few short phrases. */
export function standing(view: DuelView, { monster, spell }: Seen): string[] {
  if (monster) return [STANCE_NAMES[monster.stance](), ...(monster.borrowed ? [m.duel_borrowed()] : [])];
  if (!spell) return [];
  if (isSet(spell)) return [m.duel_face_down()];
  const host = spell.host === null ? null : seenAt(view, spell.host);
  if (host) return [m.duel_attached_to({ card: seenName(host) })];
  return spell.turnsLeft > 0 ? [m.duel_turns_left({ count: spell.turnsLeft })] : [];
}

/** A card and how it stands, for a screen reader. */
export function seenLabel(view: DuelView, seen: Seen): string {
  const stats = seen.monster?.face ?? (seen.card?.type === 'monster' ? seen.card : null);
  const numbers = stats ? [`ATK ${stats.atk}`, `DEF ${stats.def}`] : [];
  const keywords = seen.monster?.face?.keywords.map((keyword) => KEYWORD_NAMES[keyword]()) ?? [];
  return [seenName(seen), ...numbers, ...(seen.card ? standing(view, seen) : []), ...keywords].join(', ');
}
