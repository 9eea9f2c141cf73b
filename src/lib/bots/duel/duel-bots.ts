import type { DuelView } from '$lib/games/duel/view';
import type { Bots } from '../bot';
import { balance, outlook } from './evaluate';
import { lookAhead } from './lookahead';

/** How far off a novice's sense of a position can be: about one monster. */
const NOVICE_ERROR = 1300;

/** `club` weighs the opponent's next battle. `novice` sees only to the end of the turn, and misjudges. */
export const duelBots: Bots<DuelView> = {
  choose: (view, level, random) =>
    lookAhead(view, level === 'novice' ? (state, seat) => balance(state, seat) + random(NOVICE_ERROR) : outlook),
};
