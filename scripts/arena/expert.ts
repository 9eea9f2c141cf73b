import { createHash } from 'node:crypto';
import { duelExpert } from '$lib/bots/duel/expert/duel-expert';
import { mightyExpert } from '$lib/bots/mighty/expert/mighty-expert';
import { expertMove } from '$lib/bots/search/search';
import type { DuelOptions } from '$lib/games/duel/options';
import { seededRandom } from '../../src/lib/core/random';
import type { Rivalry, Row } from './contest';
import { decksFor } from './duel-decks';
import { bot, playSwapped, type Duelist } from './duel-players';
import { meanOf } from './estimate';
import type { FieldName } from './flags';
import { mightyRivalry } from './mighty-fields';
import type { Results } from './results';

async function duelRivalry(options: DuelOptions, work: number): Promise<Rivalry> {
  const expert: Duelist = (view, random) => expertMove(duelExpert, view, { seed: random(2 ** 32), work });
  return {
    playDeal: (seed) => [playSwapped(options, expert, bot('club'), decksFor(options, seed), seed)],
    rowsOf: (deals) => [{ label: 'expert v club', unit: 'share', ...meanOf(deals.flat()) }],
  };
}

/** How one game's expert is measured. */
interface Trial<Rules = unknown> {
  /** As many as end in about half a minute at low work. */
  usualDeals: number;
  usualWork: number;
  rivalryFor(options: Rules, work: number, field: FieldName): Promise<Rivalry>;
}

export const TRIALS: Record<string, Trial> = {
  mighty: { usualDeals: 40, usualWork: mightyExpert.usualWork, rivalryFor: mightyRivalry },
  duel: { usualDeals: 10, usualWork: duelExpert.usualWork, rivalryFor: duelRivalry },
};

export async function measureExpert(
  game: string,
  options: unknown,
  { deals, seed, work, field = 'club' }: Record<'deals' | 'seed' | 'work', number> & { field?: FieldName },
  results: Results,
): Promise<Row[]> {
  const rivalry = await TRIALS[game].rivalryFor(options, work, field);
  const rules = createHash('sha256').update(JSON.stringify(options)).digest('hex').slice(0, 12);
  const heat = `${game} rules ${rules}${field === 'club' ? '' : ` among ${field}`} work ${work} seed ${seed}`;
  const seeds = seededRandom(seed);
  const dealSeeds = Array.from({ length: deals }, () => seeds(2 ** 31));
  return rivalry.rowsOf(
    dealSeeds.map((each, deal) => results.get(`${heat} deal ${deal}`, () => rivalry.playDeal(each))),
  );
}
