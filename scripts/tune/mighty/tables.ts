import { TEMPERS } from '$lib/bots/mighty/expert/characters';
import { reachTricks } from '$lib/bots/mighty/expert/quick-auction';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS, atSeats } from '$lib/games/mighty/presets';
import { seatsAt, type State } from '$lib/games/mighty/state';
import { pick, type Random } from '../../../src/lib/core/random';

const { nts, standard, gshs, suwon } = PRESETS;

/** The rules that are trained on, each as often as it is listed. After a kill, six and seven seats play as five. */
const RULES: Options[] = [
  ...new Array(12).fill(nts),
  ...new Array(6).fill(standard),
  ...[2, 3, 4].flatMap((seats) => [atSeats(nts, seats), atSeats(standard, seats)]),
  gshs,
  suwon,
];

/** All discard as `club` does. */
const BIDDERS = Object.values(TEMPERS).map((temper) => ({ ...temper, banking: TEMPERS.timid.banking }));

/** A deal at its first lead, after an auction among timid, even and bold bidders. */
export function firstLead(random: Random, options = pick(RULES, random)): State {
  for (;;) {
    const state = mighty.start(options, dealCards(options, 0, random));
    reachTricks(
      state,
      seatsAt(options).map(() => pick(BIDDERS, random)),
    );
    if (state.phase === 'tricks') return state;
  }
}
