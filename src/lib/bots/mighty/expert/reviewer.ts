import { NOBODY, type Move, type Seat } from '$lib/games/game';
import { isJoker, isPointCard, suitOf, type Card } from '$lib/games/mighty/cards';
import { applyMove } from '$lib/games/mighty/engine';
import { cardPlayed } from '$lib/games/mighty/moves';
import { writeCard } from '$lib/games/mighty/notation';
import { doublesOf, finishOf, isMade, shareOf } from '$lib/games/mighty/scoring';
import { copyState, type Phase, type State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import type { Reviewer, Story } from '../../search/stories';
import { copyMemory, playAndRemember } from './cards/memory';
import { playTricks } from './cards/policy';
import { Deals } from './deals';
import { scoreOf } from './mighty-expert';
import { quickMove } from './quick-auction';

const EXCHANGE: Phase[] = ['discard', 'contract', 'friend'];

const isAttacking = (state: State, seat: Seat): boolean => seat === state.declarer || seat === state.friend;

/** The card that won a finished trick. */
function winningCard(state: State, trick: number): Card {
  let at = trick * state.layout.players;
  for (let seat = state.leaders[trick]; seat !== state.leaders[trick + 1]; seat = state.nextPlayer[seat]) at++;
  return cardPlayed(state.plays[at]);
}

/** What became of the trick on the table, and of the cards that the seat holds now. */
function cardFacts(view: View, seat: Seat, from: State, end: State): string[] {
  if (view.declarer === null || view.phase === 'kill') return [];
  const isOurs = (trick: number): boolean => isAttacking(end, end.leaders[trick + 1]) === isAttacking(end, seat);
  const facts = view.phase === 'tricks' && isOurs(from.trick) ? ['+trick'] : [];
  for (let at = from.played; at < end.played; at++) {
    const card = cardPlayed(end.plays[at]);
    if (!view.hand.includes(card)) continue;
    const trick = Math.floor(at / end.layout.players);
    const winner = winningCard(end, trick);
    if (winner === card) facts.push(`+wins/${writeCard(card)}`);
    if (isOurs(trick) || !isPointCard(card)) continue;
    const isRuffed = suitOf(winner) === end.trump && suitOf(card) !== end.trump;
    const by = winner === end.mighty ? 'mighty' : isJoker(winner) ? 'joker' : isRuffed ? 'trump' : null;
    if (by) facts.push(`-falls/${writeCard(card)}/${by}`);
    if (!end.layout.drafts) facts.push(`-captured/${writeCard(card)}`);
  }
  return facts;
}

function contractFacts(view: View, seat: Seat, end: State): string[] {
  if (shareOf(end, seat) === 0) return [];
  const finish = finishOf(end);
  const made = isMade(end.layout, finish);
  const isRun = finish.points === end.layout.points;
  if (view.declarer === null) {
    if (seat === end.declarer) return [made ? '+declaresAndMakes' : '-declaresAndFails'];
    if (seat === end.friend) return [made ? '+helpsAndMakes' : '-helpsAndFails'];
    return [made ? '-defendsAndPays' : '+defendsAndBeats'];
  }
  if (!isAttacking(end, seat)) return made ? (isRun ? ['-run'] : []) : ['+beaten'];
  if (made) return isRun ? ['+made', '+run'] : ['+made'];
  return doublesOf(end.options, finish, end.layout).includes('backRun') ? ['-backRun'] : [];
}

export const mightyReviewer: Reviewer<View> = {
  grain: 0.5,
  isInPlan: ({ phase }) => EXCHANGE.includes(phase),
  skillOf({ phase, seat, declarer, friend }) {
    if (phase !== 'tricks') return declarer === null ? 'bidding' : 'exchange';
    return seat === declarer ? 'declaring' : seat === friend ? 'helping' : 'defending';
  },
  tellerFor(view, random) {
    const seat = view.seat ?? NOBODY;
    const deals = new Deals(view, random);

    function tell(steps: readonly Move[]): Story {
      const start = copyState(deals.state);
      const state = copyState(start);
      const memory = copyMemory(deals.memory);
      const opening: Move[] = [];
      if (view.phase === 'tricks') playAndRemember(state, memory, steps[0]);
      while (state.phase !== 'tricks' && state.toMove !== NOBODY) {
        const move = steps.at(opening.length) ?? quickMove(state, deals.tempers[state.toMove]);
        applyMove(state, move);
        opening.push(move);
      }
      playTricks(state, memory, deals.characters);
      const moves = [...opening, ...state.plays.slice(start.played, state.played)];
      if (state.phase === 'thrownIn') return { score: 0, facts: [[], []], start, moves };
      const facts = [cardFacts(view, seat, start, state), contractFacts(view, seat, state)];
      return { score: scoreOf(state, seat), facts, start, moves };
    }

    return { beginBatch: () => deals.beginBatch(), nextSample: () => deals.next(), tell };
  },
};
