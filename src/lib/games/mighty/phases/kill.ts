import { NOBODY } from '../../game';
import { SET_SIZE, type Card } from '../cards';
import { Kind, argumentOf, kill, kindOf } from '../moves';
import { cardLabel } from '../notation';
import { holderOf, isOut, nextPlayers, playersFrom, receive, seatsAt } from '../state';
import type { PhaseRules, State } from '../state';
import { beginExchange } from './exchange';

/** The auction is won. Where there are seats too many, the declarer must first kill. */
export function afterAuction(state: State): void {
  if (state.layout.kills === 0) return beginExchange(state);
  state.phase = 'kill';
  state.toMove = state.declarer;
}

function isNamed(state: State, card: Card): boolean {
  return state.kills.some((named) => named.card === card);
}

function sharePool(state: State): void {
  const { deal, layout } = state;
  const dead = seatsAt(layout).filter((seat) => isOut(state, seat));
  const pooled = [...deal.kitty, ...dead.flatMap((seat) => deal.hands[seat])];
  const pool = deal.order.filter((card) => pooled.includes(card));
  const share = layout.tricks - layout.dealtHand;
  for (const seat of playersFrom(state, state.declarer)) receive(state, seat, pool.splice(0, share));
  state.kitty = pool;
  beginExchange(state);
}

export const killing: PhaseRules = {
  legal: (state) => state.layout.deck.filter((card) => !isNamed(state, card)).map(kill),
  apply(state, move) {
    const card = argumentOf(move);
    const holder = holderOf(state, card);
    const dead = holder === NOBODY || holder === state.declarer ? null : holder;
    state.kills = [...state.kills, { card, dead }];
    if (dead === null) return;
    state.out |= 1 << dead;
    state.nextPlayer = nextPlayers(state.layout.seats, state.out);
    state.hands.fill(0, dead * SET_SIZE, (dead + 1) * SET_SIZE);
    if (playersFrom(state, 0).length === state.layout.players) sharePool(state);
  },
  whyIllegal(state, move) {
    return kindOf(move) === Kind.kill && isNamed(state, argumentOf(move))
      ? { key: 'problem_mighty_named_before', values: { card: cardLabel(argumentOf(move)) } }
      : { key: 'problem_mighty_expected_kill' };
  },
};
