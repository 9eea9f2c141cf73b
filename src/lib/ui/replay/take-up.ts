import type { Seat } from '$lib/games/game';
import type { Player } from '$lib/records/played-hand';
import type { GameRecord } from '$lib/records/record';
import { botPlayer } from '../app/players';
import { startSolo } from '../table/solo';
import type { Projector } from './projector.svelte';

const USUAL_LEVEL = 'club';

export function canTakeUp({ recording, step }: Projector): boolean {
  return recording.source.replay.game.outcome(recording.stateAt(step)) === null;
}

/** Plays on against bots, in this seat, from the end of an unfinished record. `players` are by seat. */
export function playOnFrom(record: GameRecord, players: readonly Player[], seat: Seat): Promise<void> {
  const bots = players.slice(1).map((_, index) => {
    const { bot, avatar } = players[(seat + 1 + index) % players.length];
    const player = botPlayer(index, bot ?? USUAL_LEVEL);
    return players.every((other, at) => at === seat || other.bot !== null) ? { ...player, avatar } : player;
  });
  return startSolo({ game: record.game, options: record.rules, length: 1, bots, from: { record, seat } });
}

/** From the position and the seat that are on show. */
export function takeUp({ recording, step, viewer }: Projector): Promise<void> {
  return playOnFrom(recording.recordUpTo(step), recording.source.players, viewer);
}
