import { NOBODY } from '$lib/games/game';
import { sittersOf } from '$lib/games/mighty/deal';
import { dealerAfter } from '$lib/games/mighty/engine';
import { layoutOf } from '$lib/games/mighty/layout';
import { contract } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { scorer } from '$lib/games/mighty/played';
import type { MightyFacts } from '$lib/games/mighty/statistics';
import type { HandOutcome } from '$lib/records/outcome';
import type { PadUi } from '$lib/ui/club/pad/pad-ui';
import { ROLE_NAMES, detail } from '../history';
import { bidLabel } from '../words';
import HandForm from './HandForm.svelte';

function label({ facts }: HandOutcome): string {
  const { trump, contract: number } = facts as MightyFacts;
  return bidLabel(contract(trump, number));
}

export const pad: PadUi = {
  roles: ROLE_NAMES,
  HandForm,
  scaleOf: (options) => scorer.scaleOf(options as Options),
  label,
  describe(outcome, names) {
    const { declarer, friend } = outcome.facts as MightyFacts;
    const side = friend === null ? names[declarer] : `${names[declarer]} + ${names[friend]}`;
    return `${side} ${label(outcome)} · ${detail(outcome)}`;
  },
  after(options, dealer, { facts }) {
    const { declarer, friend } = facts as MightyFacts;
    return { dealer: dealerAfter(options as Options, dealer, declarer, friend ?? NOBODY), resting: declarer };
  },
  sitters: (options, dealer, resting) => sittersOf(layoutOf(options as Options), dealer, resting),
};
