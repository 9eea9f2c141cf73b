import type { Move } from '$lib/games/game';
import type { View } from '$lib/games/mighty/view';
import type { Random } from '$lib/core/random';
import type { Bots } from '../bot';
import { chooseBid, chooseRun, chooseThrowIn } from './bidding';
import { chooseCard } from './card-play';
import { chooseContract, chooseDiscard } from './exchange';
import { suggestFriend } from './friend-call';
import { chooseKill, chooseTake } from './gathering';
import { STYLES, type Style } from './style';

export function chooseInStyle(view: View, style: Style, random: Random): Move {
  if (view.legal.length === 1) return view.legal[0];
  switch (view.phase) {
    case 'draft':
      return chooseTake(view, style);
    case 'throwIn':
      return chooseThrowIn(view);
    case 'runPoll':
      return chooseRun(view);
    case 'auction':
      return chooseBid(view, style, random);
    case 'kill':
      return chooseKill(view);
    case 'discard':
      return chooseDiscard(view, style);
    case 'contract':
      return chooseContract(view, style);
    case 'friend':
      return suggestFriend(view);
    default:
      return chooseCard(view, style);
  }
}

export const mightyBots: Bots<View> = {
  choose: (view, level, random) => chooseInStyle(view, STYLES[level], random),
};
