import type { Options } from '$lib/games/mighty/options';
import { PRESETS } from '$lib/games/mighty/presets';

/** Options that neither the bots nor their weights were tuned on. */
export const HOUSE_RULES: Record<string, Record<string, object> | undefined> = {
  mighty: {
    steep: { ...PRESETS.standard, lowestBid: 15, trumpChangeCost: 0, madeUnit: 'extraPlusOne', throwIn: 'halfPoint' },
    'wild-joker': {
      jokerOnFirstAndLast: 'powerful',
      mightyAnswersCall: false,
      trumpLeadOnFirstTrick: true,
      noTrump: true,
      lowestBid: 13,
    },
    'open-friend': {
      ...PRESETS.standard,
      friendBySeat: true,
      discardsCountFor: 'defenders',
      raiseSameTrump: false,
      lowestBid: 12,
      throwIn: 'never',
    },
    'six-sitting-out': { seats: 6, extraSeats: 'sitOut' },
  } satisfies Record<string, Partial<Options>>,
};
