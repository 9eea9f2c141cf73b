import * as v from 'valibot';
import { withoutBidiControls } from '../app/formats';
import { profile } from '../app/profile.svelte';

const chosenSchema = v.object({
  id: v.string(),
  name: v.string(),
  options: v.unknown(),
  /** False once a preset has been chosen since. */
  inUse: v.boolean(),
});

/** A copy of the house rules last chosen for a game, so that home need not read the saved ones. */
export type Chosen = v.InferOutput<typeof chosenSchema>;

export function lastChosen(game: string): Chosen | null {
  const stored = profile.settings.choices[`${game}/house`];
  return v.is(chosenSchema, stored) ? { ...stored, name: withoutBidiControls(stored.name) } : null;
}

/** The house rules that the game's Play button starts. Null for the chosen preset. */
export function rulesInUse(game: string): Chosen | null {
  const chosen = lastChosen(game);
  return chosen?.inUse ? chosen : null;
}

export function setChosen(game: string, chosen: Chosen | null): void {
  profile.choose(`${game}/house`, chosen);
}

export function useHouseRules(game: string, inUse: boolean): void {
  if (!lastChosen(game)) return;
  profile.revise(`${game}/house`, (stored) => (v.is(chosenSchema, stored) ? { ...stored, inUse } : null));
}
