import type { DuelTypes } from '$lib/games/duel/duel';
import { m } from '$lib/paraglide/messages';
import type { TableSnapshot } from '$lib/table/table';
import type { Cue } from '$lib/ui/app/feedback';
import type { Beat } from '$lib/ui/table/beat';
import type { GameScreen } from '$lib/ui/table/game-screen';
import { seatName } from '$lib/ui/table/live-table.svelte';
import { costOfHelp } from '../modes';
import Menu from './Menu.svelte';
import { narrate } from './narration';
import { plainlyCannotRespond } from './passing';
import { changesLife, endingCues, endOf, scenesOf } from './scenes';
import DuelScreen from './DuelScreen.svelte';

const DEAL_MS = 600;

function beat(snapshot: TableSnapshot<DuelTypes>, isNewDeal: boolean): Beat {
  const { view, events } = snapshot;
  const isShared = snapshot.ownSeats.length > 1;
  if (!view) return { hold: 0, cues: [], words: [] };
  const nameOf = (seat: number): string => seatName(snapshot, seat);
  if (isNewDeal) return { hold: DEAL_MS, cues: ['deal'], words: [m.duel_starts({ name: nameOf(view.active) })] };

  const scenes = scenesOf(view, events);
  const cues: Cue[] = scenes.flatMap((scene) => (scene.start === 0 ? scene.cues : []));
  if (view.result && events.length > 0 && !scenes.some(({ feature }) => feature === 'blow'))
    cues.push(...endingCues(view, isShared));
  const words = events.flatMap((event) => narrate(event, view, nameOf) ?? []);
  for (const [seat, { life }] of view.sides.entries()) {
    if (events.some((event) => event.seat === seat && changesLife(event)))
      words.push(m.duel_life_left({ name: nameOf(seat), life }));
  }
  if (view.question === 'respond' && view.legal.length > (isShared ? 0 : 1)) words.push(m.duel_respond());
  const facesBot = snapshot.seats.some(({ member }) => member.device === null);
  const hasOnlyPass = view.question === 'respond' && view.legal.length === 1;
  const isFormality = hasOnlyPass && !isShared && (facesBot || plainlyCannotRespond(view));
  return { hold: endOf(scenes), cues, words, isFormality };
}

export const screen: GameScreen<DuelTypes> = {
  Board: DuelScreen,
  Menu,
  beat,
  costOfHelp,
};
