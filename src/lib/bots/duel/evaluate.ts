import type { MonsterCard } from '$lib/games/duel/card';
import { hasKeyword, isUnderTruce, statOf } from '$lib/games/duel/effects/continuous';
import { tributesFor } from '$lib/games/duel/options';
import { cardOf, isSet, monsterCardOf, ownerOf, spellCardOf, type DuelState } from '$lib/games/duel/state';
import type { Seat } from '$lib/games/game';
import { BLANK, bodyWorth, effectWorths, handWorth, lifeWorth } from './worth';

export const VICTORY = 100_000;
/** A trap does nothing until it is set. */
const READINESS = 150;
const THREAT_WEIGHT = 0.85;
const SURPLUS = 0.45;

interface Defender {
  /** The number that an attacker must beat. */
  against: number;
  exposed: boolean;
  worth: number;
}

/** Only one monster is laid in a turn, so where effects have other uses for them, those past the best two count less. */
function heldWorth(state: DuelState, seat: Seat): number {
  let [total, monsters, best, second] = [0, 0, 0, 0];
  for (const piece of state.sides[seat].hand) {
    const card = cardOf(state, piece);
    const worth = handWorth(state.options, card);
    total += worth;
    if (card.type !== 'monster') continue;
    monsters += worth;
    second = Math.max(second, Math.min(best, worth));
    best = Math.max(best, worth);
  }
  return state.options.abilities ? total - SURPLUS * (monsters - best - second) : total;
}

/** Monsters there feed other cards, and the largest may come back. */
function graveWorth(state: DuelState, seat: Seat): number {
  if (!state.options.abilities) return 0;
  let [total, largest] = [0, 0];
  for (const piece of state.sides[seat].grave) {
    const card = cardOf(state, piece);
    if (card.type !== 'monster') continue;
    total += 30 + effectWorths(card).buried;
    largest = Math.max(largest, card.atk - 1900);
  }
  return total + 0.3 * largest;
}

function holdings(state: DuelState, seat: Seat): number {
  const { life, hand, monsters, spells } = state.sides[seat];
  let total = lifeWorth(life) + heldWorth(state, seat) + graveWorth(state, seat);
  if (state.fusing && ownerOf(state.fusing.piece) === seat) {
    const card = cardOf(state, state.fusing.piece) as MonsterCard;
    total += bodyWorth(card.atk, card.def) + effectWorths(card).held;
  }
  for (const monster of monsters) {
    if (!monster) continue;
    const card = monsterCardOf(state, monster);
    total += bodyWorth(statOf(state, monster, 'atk'), statOf(state, monster, 'def'));
    if (card.effects.length > 0) total += effectWorths(card)[monster.stance === 'faceDown' ? 'faceDown' : 'faceUp'];
  }
  for (const spell of spells) {
    if (!spell) continue;
    const card = spellCardOf(state, spell);
    if (!isSet(spell)) total += 100 + 150 * spell.turnsLeft + effectWorths(card).faceUp;
    else total += effectWorths(card).held + (card === BLANK ? 0 : card.speed > 1 ? READINESS : -READINESS);
  }
  // With every zone taken, no spell can be played from the hand.
  const blocked = !spells.includes(null) && hand.some((piece) => cardOf(state, piece).type === 'spell');
  return blocked ? total - 2 * READINESS : total;
}

/** What attackers of these strengths, weakest first, win from defenders, strongest first. */
function raid(strengths: number[], defenders: Defender[], life: number): number {
  const idle = strengths.slice();
  let gain = 0;
  let damage = 0;
  let cleared = true;
  for (const { against, exposed, worth } of defenders) {
    const index = idle.findIndex((atk) => atk > against);
    if (index < 0) {
      cleared = false;
      continue;
    }
    const [atk] = idle.splice(index, 1);
    gain += worth;
    if (exposed) damage += atk - against;
  }
  if (cleared) for (const atk of idle) damage += atk;
  return gain + lifeWorth(life) - lifeWorth(life - damage);
}

/** What the same attackers win by going for life: the strongest of them at the weakest monsters in attack. */
function rush(strengths: number[], defenders: Defender[], life: number): number {
  const exposed = defenders.filter((defender) => defender.exposed).reverse();
  let gain = 0;
  let damage = 0;
  exposed.forEach(({ against, worth }, index) => {
    const margin = (strengths.at(-1 - index) ?? 0) - against;
    if (margin <= 0) return;
    gain += worth;
    damage += margin;
  });
  return gain + lifeWorth(life) - lifeWorth(life - damage);
}

/** The ATK of the monster that the active seat may lay next, each as likely as the others. */
function newcomers(state: DuelState, known: boolean, monsters: number): number[] {
  const { options } = state;
  const { hand } = state.sides[state.active];
  if (!known) {
    const large = !options.tributes || monsters > 0 ? 2350 : 1750;
    return hand.length > 1 ? [1450, 1780, 1880, large] : [0, 0, 1780, large];
  }
  let best = 0;
  for (const piece of hand) {
    const card = cardOf(state, piece);
    if (card.type === 'monster' && tributesFor(options, card.level) <= monsters) best = Math.max(best, card.atk);
  }
  return [best];
}

/** What the seat whose turn has just begun stands to win in its battle. */
function threat(state: DuelState, viewer: Seat): number {
  const seat = state.active;
  if (isUnderTruce(state, seat)) return 0;
  const strengths: number[] = [];
  const defenders: Defender[] = [];
  for (const monster of state.sides[seat].monsters) {
    if (!monster) continue;
    const atk = statOf(state, monster, 'atk');
    strengths.push(atk);
    if (hasKeyword(state, monster, 'twice')) strengths.push(atk);
  }
  for (const monster of state.sides[1 - seat].monsters) {
    if (!monster) continue;
    const [atk, def] = [statOf(state, monster, 'atk'), statOf(state, monster, 'def')];
    const exposed = monster.stance === 'attack';
    const worth = bodyWorth(atk, def) + 0.5 * effectWorths(cardOf(state, monster.piece)).faceUp;
    const against = exposed ? atk : hasKeyword(state, monster, 'sturdy') ? Infinity : def;
    defenders.push({ against, exposed, worth });
  }
  defenders.sort((one, other) => (other.against > one.against ? 1 : other.against < one.against ? -1 : 0));
  const arrivals = newcomers(state, seat === viewer, strengths.length);
  let total = 0;
  for (const arrival of arrivals) {
    const all = [...strengths, arrival].sort((one, other) => one - other);
    const { life } = state.sides[1 - seat];
    // Only effects put monsters in attack that are far too weak to be there.
    total += Math.max(raid(all, defenders, life), state.options.abilities ? rush(all, defenders, life) : 0);
  }
  return total / arrivals.length;
}

/** How far ahead a seat is in cards and life. */
export function balance(state: DuelState, seat: Seat): number {
  if (state.result) return state.result.winner === null ? 0 : state.result.winner === seat ? VICTORY : -VICTORY;
  return holdings(state, seat) - holdings(state, 1 - seat);
}

/** The balance at the start of a turn, less what that turn's battle is likely to change. */
export function outlook(state: DuelState, seat: Seat): number {
  if (state.result) return balance(state, seat);
  return balance(state, seat) + THREAT_WEIGHT * (state.active === seat ? 1 : -1) * threat(state, seat);
}
