import { createHash } from 'node:crypto';
import { duelExpert } from '$lib/bots/duel/expert/duel-expert';
import { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
import { expertMove } from '$lib/bots/search/search';
import { PRESETS as DUEL_PRESETS, type DuelOptions } from '$lib/games/duel/options';
import { STARTERS, defaultDeck } from '../../src/lib/games/duel/decks/starters';
import { SEATS } from '$lib/games/mighty/cards';
import { dealCards } from '$lib/games/mighty/deal';
import { mighty } from '$lib/games/mighty/mighty';
import type { Options } from '$lib/games/mighty/options';
import { PRESETS } from '$lib/games/mighty/presets';
import { scoresOf } from '$lib/games/mighty/scoring';
import { seededRandom } from '../../src/lib/core/random';
import type { Row } from './contest';
import { bot, playSwapped, type Duelist } from './duel-players';
import { meanOf, sum } from './estimate';
import { CLUBS, playOut, type Player } from './mighty-players';
import type { Results } from './results';

/** How one game's expert is measured against `club`. */
interface Rivalry<Rules = unknown> extends Pick<Row, 'label' | 'unit'> {
  /** As many as end in about half a minute at low work. */
  usualDeals: number;
  usualWork: number;
  describe(deals: number): string;
  playDeal(options: Rules, seed: number, work: number): number;
}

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
  } satisfies Record<string, Partial<Options>>,
};

const mightyRivalry: Rivalry<Options> = {
  label: 'expert gains over club',
  unit: 'score',
  usualDeals: 40,
  usualWork: mightyExpert.usualWork,
  describe: (deals) => `${deals * SEATS} hands`,
  /** Five `club` bots play the deal, and then the expert takes each seat in turn. */
  playDeal(options, seed, work) {
    const deal = dealCards(PRESETS.nts, seed % SEATS, seededRandom(seed));
    const expert: Player = (view, random) => expertMove(mightyExpert, view, { seed: random(2 ** 32), work });
    const play = (players: readonly Player[]): number[] =>
      scoresOf(playOut(mighty.start(options, deal), players, seededRandom(~seed)));
    const withExpert = (seat: number): number => play(CLUBS.map((club, at) => (at === seat ? expert : club)))[seat];
    return sum(play(CLUBS).map((score, seat) => withExpert(seat) - score)) / SEATS;
  },
};

const duelRivalry: Rivalry<DuelOptions> = {
  label: 'expert v club',
  unit: 'share',
  usualDeals: 10,
  usualWork: duelExpert.usualWork,
  describe: (deals) => `${deals * 4} duels`,
  playDeal(options, seed, work) {
    const starters = STARTERS.filter(({ preset }) => DUEL_PRESETS[preset] === options).map(({ cards }) => cards);
    const decks = starters.length > 1 ? starters : [defaultDeck(options), defaultDeck(options)];
    const expert: Duelist = (view, random) => expertMove(duelExpert, view, { seed: random(2 ** 32), work });
    return playSwapped(options, expert, bot('club'), decks, seed);
  },
};

export const RIVALRIES: Record<string, Rivalry> = { mighty: mightyRivalry, duel: duelRivalry };

export function measureExpert(
  game: string,
  options: unknown,
  { deals, seed, work }: Record<'deals' | 'seed' | 'work', number>,
  results: Results,
): Row {
  const rivalry = RIVALRIES[game];
  const rules = createHash('sha256').update(JSON.stringify(options)).digest('hex').slice(0, 12);
  const seeds = seededRandom(seed);
  const values = Array.from({ length: deals }, (_, deal) => {
    const dealSeed = seeds(2 ** 31);
    const key = `${game} rules ${rules} work ${work} seed ${seed} deal ${deal}`;
    return results.get(key, () => rivalry.playDeal(options, dealSeed, work));
  });
  return { label: rivalry.label, unit: rivalry.unit, ...meanOf(values) };
}
