import type { Coach, Training } from '../coach/coach';
import { GAMES } from '../games/registry';

export interface Trained extends Training {
  game: string;
  coach: Coach;
}

/** The game whose skill is measured and drilled. */
export async function loadTrained(): Promise<Trained> {
  for (const { id, load } of GAMES) {
    const coach = await load.coach();
    if (coach.training) return { ...coach.training, game: id, coach };
  }
  throw new Error('No game has training.');
}
