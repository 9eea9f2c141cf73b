import { NOBODY, type Seat } from '../game';
import { pick, shuffled, type Random } from '$lib/core/random';
import { pieceAt } from './board';
import { fits, isFusion, type Card } from './card';
import { choices } from './chain';
import { NONE, type Place } from './moves';
import { tributesFor } from './options';
import { FUSIONS, POOL, cardIn, mainDeckCards } from './pool';
import { cardOf, effectOfLink, indexOf, ownerOf, pieceOf } from './state';
import type { DuelState, Monster, Piece, Side, Trigger } from './state';
import type { DuelView, MonsterView, TriggerView } from './view';

/** Says what stands in for each card that the viewer cannot see. */
export interface Unseen {
  monster(tributes: number): Card;
  spell(): Card;
  /** A card in a hand or a deck. */
  card(): Card;
  fusion(): Card;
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
    attacks: seen.attacks,
    used: seen.used,
    boost: seen.boost,
    borrowed: seen.borrowed,
  });

  const sides = view.sides.map((side, seat): Side => {
    const own = seat === view.seat;
    const pile = (list: Card[]): Piece[] => list.map((card) => add(seat, card));
    return {
      life: side.life,
      deck: pile(own ? unseen.order(view.deck.map(named)) : hidden(side.deckSize)).reverse(),
      extra: pile(own ? view.extra.map(named) : Array.from({ length: side.extraSize }, () => unseen.fusion())),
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
    rulings: view.rulings,
    options: view.options,
    cards,
    foreign: view.foreign,
    sides,
    turn: view.turn,
    active: view.active,
    phase: view.phase,
    laid: view.laid,
    activations: view.activations,
    toMove: view.toMove ?? NOBODY,
    question: view.question,
    summoned: NONE,
    attack: null,
    arrivals: [],
    chain: [],
    fusing: view.fusing && {
      piece: add(view.chain.at(-1)?.seat ?? 0, named(view.fusing.card)),
      paid: view.fusing.paid,
    },
    triggers: [],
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
  state.arrivals = view.arrivals.map(at);
  const triggerFrom = ({ seat, card, effect, at: place }: TriggerView): Trigger => ({
    seat,
    piece: place === null ? add(seat, named(card)) : at(place),
    effect,
    gone: place === null,
  });
  state.triggers = view.triggers.map(triggerFrom);
  state.chain = view.chain.map((link) => ({
    ...triggerFrom(link),
    target: at(link.target),
    countered: link.countered,
    step: link.step,
  }));
  return state;
}

/** Far more than a fusion of three named cards needs. */
const MOST_PLANTINGS = 1000;

/** An opponent who is asked to pick has something to pick, so their unseen cards are guessed again until they do. */
function plantPick(state: DuelState, view: DuelView, random: Random): void {
  const link = state.chain.at(-1);
  if (view.question !== 'pick' || !link || link.seat === view.seat) return;
  const step = effectOfLink(state, link).steps[link.step];
  const { deck, extra, hand, monsters } = state.sides[link.seat];
  const plant = (piece: Piece, cards: readonly Card[]): void => {
    if (cards.length > 0) state.cards[ownerOf(piece)][indexOf(piece)] = pick(cards, random);
  };
  const main = POOL.filter((card) => !isFusion(card));
  if ('find' in step) {
    const pile = step.do === 'call' ? hand : deck;
    return plant(
      pick(pile, random),
      main.filter((card) => fits(card, step.find)),
    );
  }
  const unseen = [...hand, ...monsters.flatMap((monster) => (monster && !monster.known ? monster.piece : []))];
  for (let tries = 0; tries < MOST_PLANTINGS && choices(state).length === 0; tries++) {
    if (!state.fusing) plant(extra[0], FUSIONS);
    const fusion = cardOf(state, state.fusing?.piece ?? extra[0]);
    if (!isFusion(fusion)) return;
    for (const piece of unseen) {
      const material = pick(fusion.materials, random);
      plant(
        piece,
        main.filter((card) => card.type === 'monster' && fits(card, material)),
      );
    }
  }
}

/** Unseen cards come from the card pool: a view tells nothing of the opponent's list. */
export function sample(view: DuelView, random: Random): DuelState {
  const { options } = view;
  const allowed = mainDeckCards(options);
  const laidWith = (tributes: number): Card[] =>
    allowed.filter((card) => card.type === 'monster' && tributesFor(options, card.level) === tributes);
  const spells = POOL.filter((card) => card.type !== 'monster');
  const state = restore(view, {
    monster: (tributes) => pick(laidWith(tributes), random),
    spell: () => pick(spells, random),
    card: () => pick(allowed, random),
    fusion: () => pick(FUSIONS, random),
    order: (deck) => shuffled(deck, random),
  });
  plantPick(state, view, random);
  return state;
}
