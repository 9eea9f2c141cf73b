import type { Move, Seat } from '$lib/games/game';
import type { Position } from '$lib/practice/drills';
import { readChoice } from '$lib/practice/kept-review';
import { replay } from '$lib/records/replay';
import { amongBots } from '../../app/players';
import { profile } from '../../app/profile.svelte';
import type { Coach } from '../../coach/coach';
import { gameUi } from '../../games/registry';
import { Recording } from '../../replay/recording';
import type { GameScreen } from '../../table/game-screen';

/** A position, ready for the table. */
export interface Puzzle {
  position: Position;
  coach: Coach;
  screen: GameScreen;
  recording: Recording;
  seat: Seat;
  best: Move[];
  worse: Move[];
}

/** Null for a position that cannot be read. */
export async function puzzleOf(position: Position): Promise<Puzzle | null> {
  const replayed = await replay(position.record);
  if (!replayed.ok) return null;
  const { game, options, state, moves } = replayed.value;
  const [seat, seats] = [game.toMove(state), game.seats(options)];
  const [best, worse] = [position.best, position.worse].map((texts) =>
    readChoice(replayed.value, moves.length, seat, texts),
  );
  if (!best || !worse) return null;
  const { load } = gameUi(game.id);
  const [coach, screen] = await Promise.all([load.coach(), load.screen()]);
  const players = amongBots(
    { id: profile.id, name: profile.name, avatar: profile.avatar, bot: null },
    seat,
    seats,
    'club',
  );
  const recording = new Recording({
    replay: replayed.value,
    players,
    ownSeat: seat,
    seat,
    sheet: [],
    length: 1,
    time: 0,
  });
  return { position, coach, screen, recording, seat, best, worse };
}
