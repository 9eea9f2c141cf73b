import { botPlayer } from '../app/players';
import { startSolo } from '../table/solo';
import type { Projector } from './projector.svelte';

const USUAL_LEVEL = 'club';

export function canTakeUp({ recording, step }: Projector): boolean {
  return recording.showing.replay.game.outcome(recording.stateAt(step)) === null;
}

/** Plays on against bots from the position and the seat that are on show. */
export function takeUp({ recording, step, viewer }: Projector): Promise<void> {
  const { replay, players } = recording.showing;
  const bots = players.slice(1).map((_, index) => {
    const { bot, avatar } = players[(viewer + 1 + index) % players.length];
    const player = botPlayer(index, bot ?? USUAL_LEVEL);
    return players.every((other, seat) => seat === viewer || other.bot !== null) ? { ...player, avatar } : player;
  });
  const from = { record: recording.recordUpTo(step), seat: viewer };
  return startSolo({ game: replay.game.id, options: replay.options, length: 1, bots, from });
}
