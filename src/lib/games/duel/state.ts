import type { Seat } from '../game';
import { chainedEffect, type Card, type MonsterCard, type SpellCard } from './card';
import type { Chained } from './effects/effect';
import { NONE } from './moves';
import type { DuelOptions } from './options';

/** One physical card: its index in its owner's deck as dealt, or past that in their extra deck, and the owner. It never leaves the state. */
export type Piece = number;

export const pieceOf = (owner: Seat, index: number): Piece => (index << 1) | owner;
export const ownerOf = (piece: Piece): Seat => piece & 1;
export const indexOf = (piece: Piece): number => piece >> 1;

export const STANCES = ['attack', 'defence', 'faceDown'] as const;
export type Stance = (typeof STANCES)[number];

export interface Monster {
  piece: Piece;
  stance: Stance;
  /** Whether it has been face up, so that both players know it. */
  known: boolean;
  tributes: number;
  mayTurn: boolean;
  /** How often it has attacked this turn, and whether its effect has been activated. */
  attacks: number;
  used: boolean;
  /** Added to its ATK until the turn ends. */
  boost: number;
  borrowed: boolean;
}

/** `fresh` was set this turn; `chained` is waiting to resolve; `active` has resolved and stays. */
export const SPELL_STAGES = ['fresh', 'set', 'chained', 'active'] as const;

export interface Spell {
  piece: Piece;
  stage: (typeof SPELL_STAGES)[number];
  /** The monster that it is attached to, or NONE. */
  host: Piece;
  turnsLeft: number;
}

export interface Side {
  life: number;
  /** The top card is last. */
  deck: Piece[];
  extra: Piece[];
  hand: Piece[];
  grave: Piece[];
  banished: Piece[];
  monsters: (Monster | null)[];
  spells: (Spell | null)[];
  /** Whether battles cost this player nothing this turn. */
  guarded: boolean;
}

/** One effect of a card, by its index, and the seat that it works for. */
export interface Trigger {
  seat: Seat;
  piece: Piece;
  effect: number;
  /** Whether the card has left the zone where it was set off. */
  gone: boolean;
}

export interface ChainLink extends Trigger {
  /** NONE if it has none, or once the target has left its zone. */
  target: Piece;
  countered: boolean;
  /** The next step to resolve. */
  step: number;
}

/** Either monster becomes NONE if it leaves the field before the blow, and the attacker if it is turned face down. */
export interface Attack {
  attacker: Piece;
  target: Piece;
  direct: boolean;
}

export const PHASES = ['main', 'battle', 'afterBattle', 'end'] as const;
/** What the seat to move is being asked for. `pick` is a card that a resolving effect needs. */
export const QUESTIONS = ['act', 'respond', 'cost', 'target', 'pick', 'discard'] as const;
export const ENDINGS = ['life', 'deck', 'surrender'] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Result {
  winner: Seat | null;
  by: (typeof ENDINGS)[number];
}

/**
 * A duel keeps the rulings that it was dealt under, so that it replays to the same end.
 * Under the first, a monster that was turned face down stayed the attacker, or the summoned monster.
 * The second plays as the third, whose number tells older releases that a record's cards are lists of effects.
 */
export const FIRST_RULINGS = 1;
export const RULINGS = 3;

/** Effects and special summons, of both players. Real play stays far below, but a record's own cards may set each other off. */
export const MOST_ACTIVATIONS_A_TURN = 100;

/** Cards go by their index in the deal, as in a record's moves. */
export interface SidePosition {
  life: number;
  /** How many cards it holds, from the top of those that are placed nowhere else. */
  hand: number;
  monsters: { card: number; stance: Stance }[];
  /** `host` is the slot of the side's own monster that the card is attached to. */
  spells: { card: number; stage: 'set' | 'active'; host?: number }[];
  grave: number[];
}

/** A start other than the usual one: a puzzle, or a head start. */
export interface Position {
  turn: number;
  sides: SidePosition[];
}

export interface DuelDeal {
  rulings: number;
  first: Seat;
  /** By seat, top card first. */
  decks: Card[][];
  /** By seat, the fusion monsters. */
  extra: Card[][];
  /** The cards of a record that the card pool lacks, or now defines otherwise. */
  foreign: Card[];
  position?: Position;
}

export interface DuelState {
  rulings: number;
  /** These three never change, so copies share them. */
  options: DuelOptions;
  cards: Card[][];
  foreign: Card[];
  sides: Side[];
  turn: number;
  /** Whose turn it is. */
  active: Seat;
  phase: (typeof PHASES)[number];
  laid: boolean;
  /** In this turn. */
  activations: number;
  toMove: Seat;
  question: Question;
  /** The summon or attack that is open to a response. */
  summoned: Piece;
  attack: Attack | null;
  /** Summons that will be open to a response once the chain has resolved. */
  arrivals: Piece[];
  chain: ChainLink[];
  /** The fusion monster that the top link is making, which lies in no zone, and how many materials it has had. */
  fusing: { piece: Piece; paid: number } | null;
  /** Effects that wait for the chain and the battle to finish. */
  triggers: Trigger[];
  moves: number;
  result: Result | null;
}

export const cardOf = (state: DuelState, piece: Piece): Card => state.cards[piece & 1][piece >> 1];
export const monsterCardOf = (state: DuelState, monster: Monster): MonsterCard =>
  cardOf(state, monster.piece) as MonsterCard;
export const spellCardOf = (state: DuelState, spell: Spell): SpellCard => cardOf(state, spell.piece) as SpellCard;
export const effectOfLink = (state: DuelState, { piece, effect }: Trigger): Chained =>
  chainedEffect(cardOf(state, piece), effect);
/** Whether a link is a spell or trap being played, and not what one sets off later. */
export const isPlayedSpell = (state: DuelState, { piece, effect }: Trigger): boolean =>
  effect === 0 && cardOf(state, piece).type !== 'monster';
export const isSet = (spell: Pick<Spell, 'stage'>): boolean => spell.stage === 'fresh' || spell.stage === 'set';

export function newMonster(piece: Piece, stance: Stance, tributes = 0): Monster {
  const known = stance !== 'faceDown';
  return { piece, stance, known, tributes, mayTurn: false, attacks: 0, used: false, boost: 0, borrowed: false };
}

export function newSpell(piece: Piece, stage: Spell['stage']): Spell {
  return { piece, stage, host: NONE, turnsLeft: 0 };
}

function copySide(side: Side): Side {
  return {
    life: side.life,
    deck: side.deck.slice(),
    extra: side.extra.slice(),
    hand: side.hand.slice(),
    grave: side.grave.slice(),
    banished: side.banished.slice(),
    monsters: side.monsters.map((monster) => monster && { ...monster }),
    spells: side.spells.map((spell) => spell && { ...spell }),
    guarded: side.guarded,
  };
}

export function copy(state: DuelState): DuelState {
  return {
    ...state,
    sides: [copySide(state.sides[0]), copySide(state.sides[1])],
    attack: state.attack && { ...state.attack },
    chain: state.chain.map((link) => ({ ...link })),
    arrivals: state.arrivals.slice(),
    fusing: state.fusing && { ...state.fusing },
    triggers: state.triggers.map((trigger) => ({ ...trigger })),
  };
}
