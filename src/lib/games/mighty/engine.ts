import type { Move } from '../game';
import { auctionMoves, makeCall } from './auction';
import type { Deal } from './deal';
import { callFriend, contractMoves, discardCard, discardMoves, friendMoves, stateContract } from './exchange';
import { KEEP, REDEAL } from './moves';
import type { Options } from './options';
import { layOut, type State } from './state';
import { answerRunPoll, answerThrowIn, askToThrowIn, runPollMoves } from './throw-in';
import { playCard, trickMoves } from './tricks';

export function start(options: Options, deal: Deal): State {
  const state = layOut(options, deal);
  askToThrowIn(state, 0);
  return state;
}

export function legalMoves(state: State): Move[] {
  switch (state.phase) {
    case 'tricks':
      return trickMoves(state);
    case 'throwIn':
      return [KEEP, REDEAL];
    case 'runPoll':
      return runPollMoves(state);
    case 'auction':
      return auctionMoves(state);
    case 'discard':
      return discardMoves(state);
    case 'contract':
      return contractMoves(state);
    case 'friend':
      return friendMoves(state);
    default:
      return [];
  }
}

/** Makes a legal move for the seat to move. */
export function applyMove(state: State, move: Move): void {
  switch (state.phase) {
    case 'tricks':
      return playCard(state, move);
    case 'throwIn':
      return answerThrowIn(state, move);
    case 'runPoll':
      return answerRunPoll(state, move);
    case 'auction':
      return makeCall(state, move);
    case 'discard':
      return discardCard(state, move);
    case 'contract':
      return stateContract(state, move);
    case 'friend':
      return callFriend(state, move);
  }
}
