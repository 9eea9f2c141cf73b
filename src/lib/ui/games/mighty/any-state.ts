import { sampleState } from '$lib/games/mighty/sample';
import type { State } from '$lib/games/mighty/state';
import type { View } from '$lib/games/mighty/view';
import { seededRandom } from '$lib/core/random';

/** A state to put questions to the rules with. Where the answer rests on what the seat knows, any that fits the view will do. */
export function anyStateFor(view: View): State {
  return sampleState(view, seededRandom(0));
}
