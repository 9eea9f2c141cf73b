import { NOBODY } from '$lib/games/game';
import { sittersOf } from '$lib/games/mighty/deal';
import { dealerAfter } from '$lib/games/mighty/engine';
import { layoutOf } from '$lib/games/mighty/layout';
import type { Options } from '$lib/games/mighty/options';
import type { MightyFacts } from '$lib/games/mighty/statistics';
import type { Rounds } from '$lib/ui/club/pad/pad-ui';

export const rounds: Rounds = {
  after(options, dealer, { facts }) {
    const { declarer, friend } = facts as MightyFacts;
    return { dealer: dealerAfter(options as Options, dealer, declarer, friend ?? NOBODY), resting: declarer };
  },
  sitters: (options, dealer, resting) => sittersOf(layoutOf(options as Options), dealer, resting),
};
