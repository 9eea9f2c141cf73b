import { cardOf, isSet, type DuelState } from '$lib/games/duel/state';
import type { Seat } from '$lib/games/game';
import { balance, outlook } from '../evaluate';
import { band, compare, signatureOf, traitOf } from './hashing';
import { Survey, outlasts } from './survey';

/** Is told each trait of a position, with its amount. */
export type Tally = (trait: number, amount: number) => void;

/** About the lead, in `club`'s terms, that makes a win e times as likely as a loss. */
const LEAD = 4000;
const surveys = [new Survey(), new Survey()];

function tallySide(state: DuelState, seat: Seat, tally: Tally): void {
  const { hand, monsters, spells, life, deck, grave } = state.sides[seat];
  const [own, foe] = [surveys[seat], surveys[1 - seat]];
  const rules = Number(state.options.tributes);
  const group = 64 * Number(seat === state.active) + 32 * rules;
  let inHand = 0;
  for (const piece of hand) {
    const card = cardOf(state, piece);
    if (card.type !== 'monster') tally(traitOf(signatureOf(card), 0), 1);
    else {
      tally(traitOf(32 * rules + 16, band(card.atk, 200), Math.min(2, inHand++), band(card.def, 1000)), 1);
      if (card.effects.length > 0) tally(traitOf(signatureOf(card), 0), 1);
    }
  }
  monsters.forEach((monster, slot) => {
    if (!monster) return;
    tally(traitOf(group + 1, band(own.atk[slot], 200), Number(monster.stance === 'attack')), 1);
    tally(
      traitOf(
        group + 2,
        compare(own.against[slot], Math.max(foe.strongest, foe.inHand)),
        Number(monster.stance === 'attack'),
      ),
      1,
    );
    tally(
      traitOf(group + 8, band(own.against[slot], 300), Number(monster.stance === 'attack'), Math.min(1, foe.room)),
      1,
    );
    tally(traitOf(signatureOf(cardOf(state, monster.piece)), 1, Number(monster.stance === 'faceDown')), 1);
  });
  for (const spell of spells) {
    if (spell) tally(traitOf(signatureOf(cardOf(state, spell.piece)), 2, Number(isSet(spell)), spell.turnsLeft), 1);
  }
  const buried = rules * grave.filter((piece) => cardOf(state, piece).type === 'monster').length;
  tally(traitOf(group + 12, Math.min(8, buried)), 1);
  tally(traitOf(group + 3, band(life, 500, 20)), 1);
  tally(traitOf(group + 4, Math.min(4, own.monsters), Math.min(4, foe.monsters)), 1);
  tally(
    traitOf(
      group + 5,
      compare(Math.max(own.strongest, own.inHand), foe.hardest),
      band(state.sides[1 - seat].life, 2000, 3),
    ),
    1,
  );
  const fields = 3 * Math.min(2, own.room) + Math.min(2, foe.room);
  tally(traitOf(group + 9, fields, outlasts(state, seat), compare(own.strongest, foe.softest) >> 2), 1);
  tally(traitOf(group + 10, Math.min(1, own.room), compare(own.inHand, Math.max(foe.strongest, foe.softest))), 1);
  tally(traitOf(group + 11, fields, compare(own.strongest, foe.strongest) >> 1), 1);
  tally(traitOf(group + 6, Math.min(3, inHand), Math.min(2, own.monsters)), 1);
  tally(
    traitOf(
      group + 7,
      Math.min(12, deck.length),
      compare(400 * deck.length, 400 * state.sides[1 - seat].deck.length) >> 1,
    ),
    1,
  );
}

/** Describes a position at the start of a turn. The weighted sum is the log-odds that the active seat wins. */
export function tallyPosition(state: DuelState, tally: Tally): void {
  const { active } = state;
  const rules = Number(state.options.tributes);
  for (let seat = 0; seat < 2; seat++) surveys[seat].take(state, seat, seat);
  tally(traitOf(128, rules), 1);
  tally(traitOf(129, rules), outlook(state, active) / LEAD);
  tally(traitOf(130, rules), balance(state, active) / LEAD);
  tallySide(state, active, tally);
  tallySide(state, 1 - active, (trait, amount) => tally(trait, -amount));
}

/** A seat's chance of winning, at the start of a turn or once the duel is over. A draw counts half. */
export function chanceToWin(state: DuelState, seat: Seat, weights: Float32Array): number {
  if (state.result) return state.result.winner === null ? 0.5 : Number(state.result.winner === seat);
  let odds = 0;
  tallyPosition(state, (trait, amount) => (odds += weights[trait] * amount));
  return 1 / (1 + Math.exp(seat === state.active ? -odds : odds));
}
