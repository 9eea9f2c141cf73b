import { isUnderTruce, statOf } from '$lib/games/duel/effects/continuous';
import { tributesFor } from '$lib/games/duel/options';
import { cardOf, isSet, type DuelState, type Monster } from '$lib/games/duel/state';
import type { Seat } from '$lib/games/game';

/** The DEF that a player expects of a monster that they have not seen. */
const EXPECTED_DEF = 1400;

/** One side of the table, as one seat sees it. */
export class Survey {
  monsters = 0;
  inAttack = 0;
  unseen = 0;
  setSpells = 0;
  freeZones = 0;
  /** Free monster zones. Without tributes, a full field shuts out whatever is drawn later. */
  room = 0;
  /** The highest ATK in sight, and the least and the most that an attacker must beat. */
  strongest = 0;
  softest = 0;
  hardest = 0;
  /** The monsters that could attack now, and their ATK together. */
  ready = 0;
  readyAtk = 0;
  /** The highest ATK in the hand that needs no tribute. 0 for the other seat's hand. */
  inHand = 0;
  /** By slot: ATK, and what an attacker must beat. */
  readonly atk: number[] = [];
  readonly against: number[] = [];

  take(state: DuelState, seat: Seat, viewer: Seat): void {
    const { monsters, spells, hand } = state.sides[seat];
    const mayAttack = seat === state.active && canBattle(state);
    this.monsters = this.inAttack = this.unseen = this.setSpells = this.freeZones = 0;
    this.strongest = this.softest = this.hardest = this.ready = this.readyAtk = this.inHand = 0;
    for (let slot = 0; slot < monsters.length; slot++) {
      const monster = monsters[slot];
      this.atk[slot] = this.against[slot] = 0;
      if (monster) this.#note(state, monster, slot, monster.known || seat === viewer, mayAttack);
    }
    this.room = monsters.length - this.monsters;
    for (const spell of spells) {
      if (!spell) this.freeZones++;
      else if (isSet(spell)) this.setSpells++;
    }
    if (seat !== viewer) return;
    for (const piece of hand) {
      const card = cardOf(state, piece);
      if (card.type === 'monster' && tributesFor(state.options, card.level) === 0)
        this.inHand = Math.max(this.inHand, card.atk);
    }
  }

  #note(state: DuelState, monster: Monster, slot: number, isSeen: boolean, mayAttack: boolean): void {
    const atk = (this.atk[slot] = isSeen ? statOf(state, monster, 'atk') : 0);
    const attacks = monster.stance === 'attack';
    const against = attacks ? atk : isSeen ? statOf(state, monster, 'def') : EXPECTED_DEF + 500 * monster.tributes;
    this.against[slot] = against;
    this.softest = this.monsters++ === 0 ? against : Math.min(this.softest, against);
    this.hardest = Math.max(this.hardest, against);
    this.strongest = Math.max(this.strongest, atk);
    if (!isSeen) this.unseen++;
    if (attacks) this.inAttack++;
    if (!attacks || !mayAttack || monster.attacks > 0) return;
    this.ready++;
    this.readyAtk += atk;
  }
}

export function canBattle(state: DuelState): boolean {
  return state.turn > 1 && (state.phase === 'main' || state.phase === 'battle') && !isUnderTruce(state, state.active);
}

/** 1 if the other seat would be the first to find its deck empty. */
export function outlasts({ sides, active }: DuelState, seat: Seat): number {
  return Number(sides[seat].deck.length - sides[1 - seat].deck.length >= Number(seat !== active));
}
