import * as cards from '$lib/games/mighty/cards';
import type { CardSet } from '$lib/games/mighty/cards';
import * as allMoves from '$lib/games/mighty/moves';
import * as tricks from '$lib/games/mighty/phases/tricks';
import type { State } from '$lib/games/mighty/state';
import * as masks from '../ranks';
import type { Memory } from './memory';
import * as network from './network';
import * as seen from './outlook';

// Local constants are compiled in, where an import would be looked up for every card.
const { JOKER, JOKER_SUIT, NO_CARD, TEN, jokerOfColour, rankOf, suitOf } = cards;
const { callJoker, cardPlayed, leadJoker, suitLed } = allMoves;
const { isTrumpLeadBarred, jokerCalledBy, mayChooseCall } = tricks;
const { COUNT, highest, lowest } = masks;
const { PLAY_TABLES, listing } = network;
const { moves, covers, positionTraits, playTraits } = listing;
const { OUTLOOK_TABLES, Whose, above, outlook, standing } = seen;
const { mine, others } = outlook;
const { max, min } = Math;

export const LEAD_TABLES = [...OUTLOOK_TABLES, ...[15, 10, 15, 8, 20, 10], ...[84, 26, 32, 60, 48, 56, 20, 56]];

function add(count: number, move: number, ranks: number): number {
  moves[count] = move;
  covers[count] = ranks;
  return count + 1;
}

const bitIn = (suit: number, card: number): number => (suitOf(card) === suit ? 1 << rankOf(card) : 0);

/** Lists the leads worth a thought: the top of each run of honours or winners, and the lowest of the other cards. */
export function listLeads(state: State, playable: CardSet): number {
  const { trick, options } = state;
  let count = 0;
  for (let suit = 0; suit < JOKER_SUIT; suit++) {
    const special = bitIn(suit, state.mighty) | bitIn(suit, state.killer) | bitIn(suit, state.redKiller);
    let ranks = playable[suit] & ~special;
    while (ranks !== 0) {
      const rank = highest(ranks);
      const isSmall = rank < TEN && others[suit] >> rank !== 0;
      const floor = max(highest(others[suit] & ((1 << rank) - 1)) + 1, rank >= TEN ? TEN : 0);
      const run = isSmall ? ranks : (ranks >> floor) << floor;
      count = add(count, (suit << 4) | (isSmall ? lowest(ranks) : rank), run);
      ranks &= ~run;
    }
    for (ranks = playable[suit] & special; ranks !== 0; ranks &= ranks - 1) {
      const card = (suit << 4) | lowest(ranks);
      count = add(count, card, 0);
      if (mayChooseCall(state, trick, card) && others[JOKER_SUIT] !== 0) count = add(count, callJoker(card), 0);
    }
    const joker = options.jokers === 1 ? JOKER : jokerOfColour(suit);
    if (((playable[JOKER_SUIT] >> rankOf(joker)) & 1) === 0) continue;
    if (suit !== state.trump || !isTrumpLeadBarred(state, trick)) count = add(count, leadJoker(suit, joker), 0);
  }
  return count;
}

/** How many turns after the leader the first of these seats plays. 0 if none does. */
function turnOf(state: State, seats: number): number {
  for (let turn = 1, seat = state.toMove; turn < state.layout.players; turn++) {
    seat = state.nextPlayer[seat];
    if (((seats >> seat) & 1) === 1) return turn;
  }
  return 0;
}

export function describeLeads(state: State, memory: Memory, count: number): void {
  const { trump, mighty, declarer, trick, layout } = state;
  const { role, partners, foes, trumpers } = outlook;
  const defends = role >> 1;
  const trumps = mine[trump];
  const trumpsOut = (trumpers & foes) === 0 ? 0 : min(3, (COUNT[others[trump]] + 1) >> 1);
  const left = layout.tricks - trick;
  const stage = trick === 0 ? 0 : left > 6 ? 1 : left > 3 ? 2 : 3;
  let suitsHeld = 0;
  for (let suit = 0; suit < JOKER_SUIT; suit++) if (suit !== trump && mine[suit] !== 0) suitsHeld++;
  const topTrumps = min(3, COUNT[trumps >> (highest(others[trump]) + 1)]);

  positionTraits[10] = role * 5 + turnOf(state, 1 << declarer);
  positionTraits[11] =
    turnOf(state, defends === 1 ? foes & ~(1 << declarer) : partners) * 2 + min(1, trumpers & partners);
  positionTraits[12] = role * 5 + COUNT[trumpers & foes];
  positionTraits[13] = min(3, suitsHeld) * 2 + min(1, trumps);
  positionTraits[14] = topTrumps * 5 + max(0, min(4, ((COUNT[trumps] - COUNT[others[trump]]) >> 1) + 2));
  positionTraits[15] = defends * 5 + min(4, left - min(left, COUNT[trumps]));

  for (let play = 0, at = 0; play < count; play++, at += PLAY_TABLES) {
    const move = moves[play];
    const suit = suitLed(move);
    const card = cardPlayed(move);
    const isTrump = suit === trump ? 1 : 0;
    const calls = jokerCalledBy(state, trick, move);
    let use = isTrump;
    if (card === mighty) use = 2;
    else if (card >= JOKER) use += 3;
    else if (calls !== NO_CARD && ((others[JOKER_SUIT] >> rankOf(calls)) & 1) === 1) use = 5;
    else if (suit === suitOf(mighty) && outlook.mighty > Whose.mine) use = 6;
    const held = mine[suit];
    // A joker is described by the best card of the suit that it names.
    const rank = card >= JOKER ? max(0, highest(held)) : rankOf(card);
    const higher = above(suit, rank);
    const isTop = higher === 0 ? 1 : 0;
    const isPoint = rank >= TEN && !layout.drafts ? 1 : 0;
    const voids = memory.voids[suit];
    const ruffs = min(1, trumpers & foes & voids) * 2 + min(1, trumpers & partners & voids);
    const out = min(4, (COUNT[others[suit]] + 1) >> 1);
    playTraits[at] = (use * 3 + role) * 4 + higher;
    playTraits[at + 1] = isTrump * 13 + rank;
    playTraits[at + 2] = ((isTrump * 2 + isPoint) * 2 + (held > others[suit] ? 1 : 0)) * 4 + standing(held, rank);
    playTraits[at + 3] = (isTrump * 6 + min(5, COUNT[held])) * 5 + out;
    playTraits[at + 4] = ((role * 4 + ruffs) * 2 + ((voids >> declarer) & 1)) * 2 + isTop;
    playTraits[at + 5] = (use * 2 + defends) * 4 + stage;
    playTraits[at + 6] = (isTrump * 2 + isTop) * 5 + min(4, COUNT[others[suit] >> TEN]);
    playTraits[at + 7] = (use * 2 + defends) * 4 + trumpsOut;
  }
}
