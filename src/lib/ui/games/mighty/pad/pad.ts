import { contract } from '$lib/games/mighty/moves';
import type { Options } from '$lib/games/mighty/options';
import { scorer } from '$lib/games/mighty/played';
import type { MightyFacts } from '$lib/games/mighty/statistics';
import type { HandOutcome } from '$lib/records/outcome';
import type { PadUi } from '$lib/ui/club/pad/pad-ui';
import { ROLE_NAMES, detail } from '../history';
import { bidLabel } from '../words';
import HandForm from './HandForm.svelte';
import { rounds } from './rounds';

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
  ...rounds,
};
