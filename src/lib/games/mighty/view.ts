import { NOBODY, type BaseView, type Move, type Seat, type Viewer } from '../game';
import { NO_CARD, countPoints, type Card } from './cards';
import { legalMoves } from './engine';
import { layoutOf } from './layout';
import { Kind, NO_MOVE, cardPlayed, contract, kindOf } from './moves';
import type { Options } from './options';
import { declinedBy, offeredCard } from './phases/draft';
import { askingOrder, mayThrowIn } from './phases/throw-in';
import { handOf, isOut, seatsAt, type Call, type Kill, type Phase, type State } from './state';

export interface Trick {
  leader: Seat;
  /** From the leader, clockwise. */
  plays: Move[];
  /** Who won it, or is winning it so far. */
  winner: Seat;
}

export interface View extends BaseView {
  options: Options;
  dealer: Seat;
  phase: Phase;
  /** The seats that are dead or sit out. */
  out: Seat[];
  /** In rising order. Empty for a spectator and for a seat that is out. */
  hand: Card[];
  /** What the viewer drafted, or got from the pool after the kill, in that order. */
  received: Card[];
  /** What the viewer saw and gave up: the open cards that it declined in the draft, or the hand that it died with. */
  released: Card[];
  /** In the draft, the open card, for the seat to move. */
  offered: Card | null;
  /** The draft's moves, the dealer's first. */
  takes: Move[];
  /** Whether the viewer has said `keep` while others are still being asked. */
  kept: boolean;
  calls: Call[];
  /** The highest bid so far, or the run. */
  bid: Call | null;
  /** Null until the auction is won. */
  declarer: Seat | null;
  kills: Kill[];
  /** The kitty and the discards are empty except for the declarer, and for everyone after the last trick. */
  kitty: Card[];
  discards: Card[];
  discardCount: number;
  contract: Move | null;
  friendCall: Move | null;
  /** As far as the viewer knows. */
  friend: Seat | 'solo' | 'unknown';
  /** Whether everyone knows. */
  friendRevealed: boolean;
  /** Those that have been led. */
  tricks: Trick[];
  /** Points won in finished tricks, by seat; at two seats, tricks. Null while the rules hide them. */
  points: number[] | null;
}

function tricksOf(state: State): Trick[] {
  const { players } = state.layout;
  const tricks: Trick[] = [];
  for (let first = 0; first < state.played; first += players) {
    const plays = state.plays.slice(first, Math.min(first + players, state.played));
    const winner = plays.length === players ? state.leaders[tricks.length + 1] : state.winner;
    tricks.push({ leader: state.leaders[tricks.length], plays, winner });
  }
  return tricks;
}

function friendKnownTo(state: State, viewer: Viewer): View['friend'] {
  const friend = state.friend === NOBODY ? 'solo' : state.friend;
  if (state.friendRevealed) return friend;
  if (kindOf(state.friendCall) !== Kind.friendCard) return 'unknown';
  // Only whoever holds or discarded the called card knows.
  return viewer === (friend === 'solo' ? state.declarer : friend) ? friend : 'unknown';
}

function hasKept(state: State, viewer: Viewer, hand: Card[]): boolean {
  if (state.phase !== 'throwIn' || viewer === null) return false;
  const orderOf = (seat: Seat): number => askingOrder(state.layout.seats, state.deal.dealer, seat);
  return mayThrowIn(state.options, hand) && orderOf(viewer) < orderOf(state.toMove);
}

function releasedBy(state: State, seat: Seat): Card[] {
  return isOut(state, seat) ? [...state.deal.hands[seat]].sort((a, b) => a - b) : declinedBy(state, seat);
}

export function arePointsHidden({ options, phase }: Pick<State, 'options' | 'phase'>): boolean {
  return options.hidePoints && phase !== 'over';
}

export function viewOf(state: State, viewer: Viewer): View {
  const { phase, takes, calls, kills, discards } = state;
  const hand = viewer === null ? [] : handOf(state, viewer);
  const isToMove = viewer === state.toMove;
  const declarer = state.declarer === NOBODY || phase === 'auction' ? null : state.declarer;
  const seesKitty = phase === 'over' || (declarer !== null && viewer === declarer && phase !== 'kill');
  const statements = (state.contract === 0 ? 0 : 1) + (state.friendCall === NO_MOVE ? 0 : 1);
  const offered = isToMove ? offeredCard(state) : NO_CARD;
  return {
    seat: viewer,
    toMove: state.toMove === NOBODY || (phase === 'throwIn' && !isToMove) ? null : state.toMove,
    legal: isToMove ? legalMoves(state) : [],
    publicMoves: takes.length + calls.length + kills.length + discards.length + statements + state.played,
    options: state.options,
    dealer: state.deal.dealer,
    phase,
    out: seatsAt(state.layout).filter((seat) => isOut(state, seat)),
    hand,
    received: viewer === null ? [] : [...state.received[viewer]],
    released: viewer === null ? [] : releasedBy(state, viewer),
    offered: offered === NO_CARD ? null : offered,
    takes: [...takes],
    kept: hasKept(state, viewer, hand),
    calls: [...calls],
    bid: state.bid === NO_MOVE ? null : { seat: state.declarer, move: state.bid },
    declarer,
    kills: [...kills],
    kitty: seesKitty ? [...state.kitty] : [],
    discards: seesKitty ? [...discards] : [],
    discardCount: discards.length,
    contract: state.contract === 0 ? null : contract(state.trump, state.contract),
    friendCall: state.friendCall === NO_MOVE ? null : state.friendCall,
    friend: friendKnownTo(state, viewer),
    friendRevealed: state.friendRevealed,
    tricks: tricksOf(state),
    points: arePointsHidden(state) ? null : [...state.points],
  };
}

type Seating = Pick<View, 'options' | 'out'>;

/** The seats that are neither dead nor sitting out, in rising order. */
export function playersOf({ options, out }: Seating): Seat[] {
  return seatsAt(options).filter((seat) => !out.includes(seat));
}

/** Who made the play at this place in a trick. */
export function seatOfPlay(view: Seating, trick: Pick<Trick, 'leader'>, place: number): Seat {
  const players = playersOf(view);
  return players[(players.indexOf(trick.leader) + place) % players.length];
}

export function isFinished({ options }: Pick<View, 'options'>, trick: Trick | undefined): boolean {
  return trick?.plays.length === layoutOf(options).players;
}

export function cardsPlayedBy(view: View, seat: Seat): Card[] {
  const players = playersOf(view);
  const own = players.indexOf(seat);
  if (own < 0) return [];
  const plays = view.tricks.map(
    ({ leader, plays }) => plays[(own - players.indexOf(leader) + players.length) % players.length],
  );
  return plays.filter((move) => move !== undefined).map(cardPlayed);
}

/** How many cards a seat holds, which everyone can see. */
export function handSizeOf(view: View, seat: Seat): number {
  const layout = layoutOf(view.options);
  if (view.out.includes(seat)) return 0;
  if (view.phase === 'draft') return (view.takes.length + Number(seat === view.dealer)) >> 1;
  if (view.declarer === null || view.phase === 'kill') return layout.dealtHand;
  const extra = seat === view.declarer ? layout.kitty - view.discardCount : 0;
  return layout.tricks + extra - cardsPlayedBy(view, seat).length;
}

/** `points` as a player with a good memory knows them, also where the rules do not show them. */
export function pointsRemembered(view: View): number[] {
  const { drafts } = layoutOf(view.options);
  const points = seatsAt(view.options).map(() => 0);
  for (const trick of view.tricks) {
    if (isFinished(view, trick)) points[trick.winner] += drafts ? 1 : countPoints(trick.plays.map(cardPlayed));
  }
  return points;
}
