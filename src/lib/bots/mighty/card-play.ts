import type { Move } from '$lib/games/game';
import { FRIEND_FIRST } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import { cardTraitsOf } from './card-traits';
import { mannerlyMoves } from './manners';
import { readingOf } from './reading';
import type { Style } from './style';
import { best, weigh } from './weigh';

/** What it is worth to become the declarer's friend, and what it costs the declarer to be left without one. */
const FRIENDSHIP = 4;

export function chooseCard(view: View, style: Style): Move {
  const reading = readingOf(view, style);
  const { role, trick } = reading.position;
  const traitsOf = cardTraitsOf(reading);
  const makesFriend = trick === 0 && view.friendCall === FRIEND_FIRST;
  const stake = makesFriend ? (role === 'declarer' ? -FRIENDSHIP : FRIENDSHIP) : 0;
  return best(mannerlyMoves(reading), (move) => {
    const traits = traitsOf(move);
    return weigh(traits, style.cardWeights[role]) + stake * traits.lead;
  });
}
