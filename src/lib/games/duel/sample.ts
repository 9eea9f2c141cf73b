import { NOBODY, type Seat } from '../game';
import { pick, shuffled, type Random } from '$lib/core/random';
import { pieceAt } from './board';
import { effectOf, fits, type Card } from './card';
import { NONE, type Place } from './moves';
import { tributesFor } from './options';
import { POOL, allowedCards, cardIn } from './pool';
import { FIRST_RULINGS, pieceOf, type DuelState, type Monster, type Piece, type Side } from './state';
import type { DuelView, MonsterView } from './view';

/** Says what stands in for each card that the viewer cannot see. */
export interface Unseen {
  monster(tributes: number): Card;
  spell(): Card;
  /** A card in a hand or a deck. */
  card(): Card;
  /** Puts the viewer's own deck in an order. */
  order(deck: Card[]): Card[];
}

/** Builds a state that gives back the view. */
export function restore(view: DuelView, unseen: Unseen): DuelState {
  const cards: Card[][] = [[], []];
  const add = (owner: Seat, card: Card): Piece => pieceOf(owner, cards[owner].push(card) - 1);
  const named = (id: string): Card => cardIn(view, id);
  const hidden = (length: number): Card[] => Array.from({ length }, () => unseen.card());
  const monsterFrom = (seen: MonsterView): Monster => ({
    piece: add(seen.owner, seen.face ? named(seen.face.card) : unseen.monster(seen.tributes)),
    stance: seen.stance,
    known: seen.known,
    tributes: seen.tributes,
    mayTurn: seen.mayTurn,
    attacked: seen.attacked,
    boost: seen.boost,
    borrowed: seen.borrowed,
  });

  const sides = view.sides.map((side, seat): Side => {
    const own = seat === view.seat;
    const pile = (list: Card[]): Piece[] => list.map((card) => add(seat, card));
    return {
      life: side.life,
      deck: pile(own ? unseen.order(view.deck.map(named)) : hidden(side.deckSize)).reverse(),
      hand: pile(own ? view.hand.map(named) : hidden(side.handSize)),
      grave: pile(side.grave.map(named)),
      banished: pile(side.banished.map(named)),
      monsters: side.monsters.map((monster) => monster && monsterFrom(monster)),
      spells: side.spells.map(
        (spell) =>
          spell && {
            piece: add(seat, spell.card === null ? unseen.spell() : named(spell.card)),
            stage: spell.stage,
            host: NONE,
            turnsLeft: spell.turnsLeft,
          },
      ),
      guarded: side.guarded,
    };
  });

  const state: DuelState = {
    rulings: view.rulings ?? FIRST_RULINGS,
    options: view.options,
    cards,
    foreign: view.foreign,
    sides,
    turn: view.turn,
    active: view.active,
    phase: view.phase,
    laid: view.laid,
    activations: view.activations ?? 0,
    toMove: view.toMove ?? NOBODY,
    question: view.question,
    summoned: NONE,
    attack: null,
    chain: [],
    triggers: view.triggers.map(({ seat, card }) => ({ seat, piece: add(seat, named(card)) })),
    moves: view.publicMoves,
    result: view.result,
  };
  const at = (place: Place | null): Piece => (place === null ? NONE : pieceAt(state, place));
  sides.forEach((side, seat) =>
    side.spells.forEach((spell, slot) => spell && (spell.host = at(view.sides[seat].spells[slot]?.host ?? null))),
  );
  const { attack } = view;
  state.summoned = at(view.summoned);
  state.attack = attack && { attacker: at(attack.from), target: at(attack.to), direct: attack.direct };
  state.chain = view.chain.map((link) => ({
    seat: link.seat,
    piece: link.at === null ? add(link.seat, named(link.card)) : at(link.at),
    target: at(link.target),
    countered: link.countered,
    step: link.step,
  }));
  return state;
}

/** A player who is searching their deck has a match in it. */
function plantSearchedCard(state: DuelState, view: DuelView, random: Random): void {
  const link = view.chain.at(-1);
  if (view.question !== 'pick' || !link || link.seat === view.seat) return;
  const step = effectOf(cardIn(view, link.card)).steps[link.step];
  const matches = 'find' in step ? POOL.filter((card) => fits(card, step.find)) : [];
  if (matches.length === 0) return;
  const { deck } = state.sides[link.seat];
  deck[random(deck.length)] = pieceOf(link.seat, state.cards[link.seat].push(pick(matches, random)) - 1);
}

/** Unseen cards come from the card pool: a view tells nothing of the opponent's list. */
export function sample(view: DuelView, random: Random): DuelState {
  const { options } = view;
  const allowed = allowedCards(options);
  const laidWith = (tributes: number): Card[] =>
    allowed.filter((card) => card.type === 'monster' && tributesFor(options, card.level) === tributes);
  const spells = POOL.filter((card) => card.type !== 'monster');
  const state = restore(view, {
    monster: (tributes) => pick(laidWith(tributes), random),
    spell: () => pick(spells, random),
    card: () => pick(allowed, random),
    order: (deck) => shuffled(deck, random),
  });
  plantSearchedCard(state, view, random);
  return state;
}
