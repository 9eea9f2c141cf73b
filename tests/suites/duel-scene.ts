import { statOf } from '$lib/games/duel/effects/continuous';
import type { Card } from '$lib/games/duel/card';
import { duel } from '$lib/games/duel/duel';
import { PASS } from '$lib/games/duel/moves';
import { PRESETS, type DuelOptions } from '$lib/games/duel/options';
import { layOut, type SideLayout } from '$lib/games/duel/puzzles/layout';
import { cardOf, type DuelState, type Piece } from '$lib/games/duel/state';

const words = (text = '') => text.split(' ').filter(Boolean);
const FILLER = '1/0/0 '.repeat(8);

/** A position on turn 3, with seat 0 to move, played in moves that name cards by id: `attack forge-ram razorfin`. */
export class Scene {
  readonly state: DuelState;

  constructor(own: SideLayout, foe: SideLayout = {}, options: DuelOptions = PRESETS.classic, foreign: Card[] = []) {
    const sides = [own, foe].map((side) => ({ ...side, deck: side.deck ?? FILLER }));
    this.state = duel.start(options, layOut(sides, options.life, foreign));
  }

  #spell(move: number) {
    const text = duel.writeMove(this.state, this.state.toMove, move);
    return text.replace(/\b([ab])(\d+)\b/g, (_, owner, index) => this.state.cards[owner === 'a' ? 0 : 1][index].id);
  }

  get legal() {
    return duel.legalMoves(this.state).map((move) => this.#spell(move));
  }

  move(text: string) {
    const move = duel.legalMoves(this.state).find((one) => this.#spell(one) === text);
    if (move === undefined) throw new Error(`"${text}" is not among: ${this.legal.join(', ')}`);
    return move;
  }

  /** Makes exactly these moves. */
  make(...texts: string[]) {
    for (const text of texts) duel.apply(this.state, this.state.toMove, this.move(text));
    return this;
  }

  /** Makes these moves, passing wherever a response is asked for and none is given. */
  play(...texts: string[]) {
    const passUntil = (text: string) => {
      while (this.state.question === 'respond' && !this.legal.includes(text))
        duel.apply(this.state, this.state.toMove, PASS);
    };
    for (const text of texts) {
      passUntil(text);
      this.make(text);
    }
    passUntil('');
    return this;
  }

  /** Why the seat to move may not make this move. */
  refusal(text: string) {
    const named = words(text).map((word) => {
      const owner = this.state.cards.findIndex((cards) => cards.some((card) => card.id === word));
      return owner < 0 ? word : 'ab'[owner] + this.state.cards[owner].findIndex((card) => card.id === word);
    });
    const parsed = duel.parseMove(this.state, named.join(' '));
    return (parsed.ok ? duel.whyIllegal(this.state, parsed.value.seat, parsed.value.move) : parsed.problem)?.key;
  }

  #side(seat: number) {
    const side = this.state.sides[seat];
    const id = (piece: Piece) => cardOf(this.state, piece).id;
    const monsters = side.monsters.filter((monster) => monster !== null);
    return {
      life: side.life,
      hand: side.hand.map(id).join(' '),
      grave: side.grave.map(id).join(' '),
      extra: side.extra.map(id).join(' '),
      banished: side.banished.map(id).join(' '),
      monsters: monsters.map(({ piece, stance }) => id(piece) + (stance === 'attack' ? '' : `:${stance}`)).join(' '),
      stats: monsters.map((one) => `${statOf(this.state, one, 'atk')}/${statOf(this.state, one, 'def')}`).join(' '),
      spells: side.spells.flatMap((spell) => (spell ? id(spell.piece) : [])).join(' '),
    };
  }

  get own() {
    return this.#side(0);
  }

  get foe() {
    return this.#side(1);
  }
}
