import * as cards from '$lib/games/mighty/cards';
import type { CardSet } from '$lib/games/mighty/cards';
import * as tricks from '$lib/games/mighty/phases/tricks';
import type { State } from '$lib/games/mighty/state';
import * as masks from '../ranks';
import type { Memory } from './memory';
import * as network from './network';
import * as seen from './outlook';

// Local constants are compiled in, where an import would be looked up for every card.
const { JOKER, JOKER_SUIT, NO_CARD, SET_SIZE, TEN, rankOf, suitOf } = cards;
const { strengthOf } = tricks;
const { COUNT, highest, lowest } = masks;
const { PLAY_TABLES, listing } = network;
const { moves, covers, positionTraits, playTraits } = listing;
const { OUTLOOK_TABLES, Role, Whose, above, outlook, standing } = seen;
const { mine, others } = outlook;
const { min } = Math;

export const FOLLOW_TABLES = [...OUTLOOK_TABLES, ...[60, 32, 24, 27, 28, 32], ...[72, 96, 32, 28, 16, 32, 24, 60]];

/** Lists the cards worth a thought: the lowest of each run that nothing tells apart. */
export function listFollows(state: State, playable: CardSet): number {
  const { mighty, killer, winningStrength } = state;
  const isLast = state.place === state.layout.players - 1;
  let count = 0;
  for (let suit = 0; suit < SET_SIZE; suit++) {
    let lastKind = -1;
    let lastRank = 0;
    for (let ranks = playable[suit]; ranks !== 0; ranks &= ranks - 1) {
      const rank = lowest(ranks);
      const card = (suit << 4) | rank;
      const takes = strengthOf(state, card) > winningStrength;
      const isSpecial = card === mighty || card === killer || card >= JOKER;
      const kind = isSpecial ? 4 + rank : (takes ? 2 : 0) + (rank >= TEN ? 1 : 0);
      const isGap = takes && !isLast && (others[suit] & ((1 << rank) - 1)) >> lastRank !== 0;
      if (kind !== lastKind || isGap) {
        moves[count] = card;
        covers[count++] = 0;
      }
      covers[count - 1] |= 1 << rank;
      lastKind = kind;
      lastRank = rank;
    }
  }
  return count;
}

/** 0 to 4: how well a card that is winning the trick will stand up. */
function safetyOf(state: State, card: number, strength: number): number {
  if (card === state.mighty || card >= JOKER) return strength > 0 ? 4 : 0;
  return suitOf(card) === state.ledSuit ? 2 - min(2, above(suitOf(card), rankOf(card))) : 3;
}

export function describeFollows(state: State, memory: Memory, count: number): void {
  const { trump, mighty, killer, ledSuit, winner, declarer, winningStrength } = state;
  const { role, partners, foes, trumpers, sure } = outlook;
  const { top, voids, inTrick } = memory;
  const later = (partners | foes) & ~inTrick;
  const friendly = (partners >> winner) & 1;
  const safety = safetyOf(state, top, winningStrength);
  const short = COUNT[others[ledSuit]] < 4 ? -1 : voids[ledSuit];
  const ruffers = ledSuit === trump ? 0 : later & trumpers & short;
  const threat = (ruffers & foes) !== 0 ? 2 : (later & foes & (trumpers | ~voids[ledSuit])) !== 0 ? 1 : 0;
  const help = (ruffers & partners) !== 0 ? 2 : (later & partners) !== 0 ? 1 : 0;
  const declarers = winner === declarer ? 2 : (later >> declarer) & 1;
  const isMightySuit = ledSuit === suitOf(mighty) && outlook.mighty > Whose.mine;
  const lead = state.calledJoker !== NO_CARD ? 3 : ledSuit === trump ? 2 : isMightySuit ? 1 : 0;
  const topAbove = top === mighty || top >= JOKER ? 0 : above(suitOf(top), rankOf(top));

  positionTraits[10] = (role * 4 + 2 * friendly + (winner === declarer ? 1 : sure)) * 5 + safety;
  positionTraits[11] = (friendly * 4 + min(3, state.trickPoints)) * 4 + COUNT[later];
  positionTraits[12] = (friendly * 3 + threat) * 4 + COUNT[later & foes];
  positionTraits[13] = (role * 3 + declarers) * 3 + help;
  positionTraits[14] = lead * 7 + min(6, (COUNT[others[ledSuit]] + 1) >> 1);
  positionTraits[15] = (min(3, COUNT[mine[ledSuit]]) * 4 + topAbove) * 2 + friendly;

  for (let play = 0, at = 0; play < count; play++, at += PLAY_TABLES) {
    const card = moves[play];
    const suit = suitOf(card);
    const rank = rankOf(card);
    const strength = strengthOf(state, card);
    const takes = strength > winningStrength ? 1 : 0;
    const isPoint = rank >= TEN && !state.layout.drafts ? 1 : 0;
    const isTrump = suit === trump ? 1 : 0;
    const use = card === mighty ? 4 : suit === JOKER_SUIT ? 5 : isTrump + (suit === ledSuit ? 0 : 2);
    const kind = use * 4 + isPoint * 2 + takes;
    const rest = mine[suit] & ~(1 << rank);
    const mayCall = card === killer && outlook.joker > Whose.mine;
    const lacking = voids[suit] & (role === Role.defender ? 1 << declarer : foes);
    const holds = takes === 1 ? safetyOf(state, card, strength) : safety;
    playTraits[at] = role * 24 + kind;
    playTraits[at + 1] = (friendly * 2 + (later === 0 ? 1 : 0)) * 24 + kind;
    playTraits[at + 2] = ((use & 3) * 2 + takes) * 4 + above(suit, rank);
    playTraits[at + 3] = isTrump * 14 + (mayCall ? 13 : rank);
    playTraits[at + 4] = (isTrump * 2 + takes) * 4 + standing(mine[suit], rank);
    playTraits[at + 5] = (isTrump * 4 + min(3, COUNT[rest])) * 4 + (rest === 0 ? isPoint : above(suit, highest(rest)));
    playTraits[at + 6] =
      (min(5, (COUNT[others[suit]] + 1) >> 1) * 2 + (lacking === 0 ? 0 : 1)) * 2 + min(1, rest >> TEN);
    playTraits[at + 7] = (((takes | friendly) * 5 + holds) * 3 + threat) * 2 + isPoint;
  }
}
