import type { Move } from '../../game';
import { apply } from '../apply';
import { legalMoves } from '../legal';
import { copy, type DuelState, type Monster, type Piece, type Side, type Spell } from '../state';

/** The seat that must win this turn. */
export const SOLVER_SEAT = 0;

/** How a position stands when the opponent answers at its best. */
export interface Outlook {
  /** The fewest moves that force the win, not counting answers and picks. Infinity if it is not. */
  length: number;
  /** The share of lines that win: how often a player would who chose each move by lot. */
  share: number;
}

const WON: Outlook = { length: 0, share: 1 };
const LOST: Outlook = { length: Infinity, share: 0 };

const pileKey = (pile: Piece[]): string => String.fromCharCode(...pile.slice().sort());
const monsterKey = (one: Monster | null): string =>
  one ? `${one.piece}${one.stance[0]}${+one.mayTurn}${one.attacks}${+one.used}${+one.borrowed}${one.boost}` : '';
const spellKey = (one: Spell | null): string => (one ? `${one.piece}${one.stage[0]}${one.host}` : '');

function sideKey({ life, guarded, hand, grave, deck, extra, monsters, spells }: Side): string {
  const piles = [hand, grave, deck, extra].map(pileKey).join('\uffff');
  return `${life}${guarded ? '!' : ' '}${piles}\uffff${monsters.map(monsterKey)}|${spells.map(spellKey).sort()}`;
}

/** Equal for two orders of play that come to the same. */
function keyOf(state: DuelState): string {
  const { sides, phase, laid, question, toMove, summoned, attack, arrivals, chain, fusing, triggers } = state;
  const pending =
    question === 'act' ? '' : JSON.stringify([question, toMove, summoned, attack, arrivals, chain, fusing, triggers]);
  return `${phase[0]}${+laid}${sideKey(sides[0])}/${sideKey(sides[1])}${pending}`;
}

export function after(state: DuelState, move: Move): DuelState {
  const next = copy(state);
  apply(next, state.toMove, move);
  return next;
}

/** Searches one turn through the real engine, with every card open to both sides. */
export class Solver {
  readonly #wins = new Map<string, boolean>();
  readonly #outlooks = new Map<string, Outlook>();

  constructor(
    private readonly turn: number,
    /** Which moves the player may use. The opponent may use any. */
    private readonly allows: (move: Move) => boolean = () => true,
  ) {}

  /** How many positions have been searched. */
  get size(): number {
    return this.#wins.size + this.#outlooks.size;
  }

  /** Whether the win is forced. It stops at the first way that it finds. */
  wins(state: DuelState): boolean {
    const end = this.#endOf(state);
    if (end) return end === WON;
    return remembered(this.#wins, keyOf(state), () => {
      const leadsToWin = (move: Move): boolean => this.wins(after(state, move));
      // Setting cards comes first among the moves, and seldom helps.
      const moves = legalMoves(state).reverse();
      return state.toMove === SOLVER_SEAT ? moves.filter(this.allows).some(leadsToWin) : moves.every(leadsToWin);
    });
  }

  /** Searches every line. */
  outlook(state: DuelState): Outlook {
    return (
      this.#endOf(state) ??
      remembered(this.#outlooks, keyOf(state), () => {
        const isOwn = state.toMove === SOLVER_SEAT;
        const moves = legalMoves(state).filter((move) => !isOwn || this.allows(move));
        const next = moves.map((move) => this.outlook(after(state, move)));
        const [lengths, shares] = [next.map(({ length }) => length), next.map(({ share }) => share)];
        if (!isOwn) return { length: Math.max(...lengths), share: Math.min(...shares) };
        return {
          length: Math.min(...lengths) + Number(state.question === 'act'),
          share: shares.reduce((sum, share) => sum + share / moves.length, 0),
        };
      })
    );
  }

  /** An answer that saves the opponent if any does, and else the one that leaves the player most room to go wrong. */
  defend(state: DuelState): Move {
    const moves = legalMoves(state);
    if (moves.length === 1) return moves[0];
    const shares = moves.map((move) => this.outlook(after(state, move)).share);
    return moves[shares.indexOf(Math.min(...shares))];
  }

  #endOf({ turn, result }: DuelState): Outlook | null {
    if (turn !== this.turn) return LOST;
    return result && (result.winner === SOLVER_SEAT ? WON : LOST);
  }
}

function remembered<Value>(known: Map<string, Value>, key: string, find: () => Value): Value {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}
