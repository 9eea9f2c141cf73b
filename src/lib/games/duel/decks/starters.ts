import { nearestPreset } from '../../house-rules';
import { THEME_IDS, type ThemeId } from '../cards/themes';
import { listFrom, type DeckList } from './deck';
import { fitDeck } from './fit-deck';
import { BASIC_LISTS, CLASSIC_LISTS, SPEED_LISTS } from './starter-lists';
import { PRESETS, type DuelOptions, type Preset } from '../options';

/** The word in the id of each theme's starters. Players' choices and `deck --starter` name them so. */
const PLANS: Record<ThemeId, string> = {
  swarm: 'thicket',
  graveyard: 'crypt',
  burn: 'ember',
  equipment: 'anvil',
  control: 'reef',
  fusion: 'comet',
};

export interface Starter {
  id: string;
  preset: Preset;
  /** Null under `basic`, whose monsters have no effects. */
  theme: ThemeId | null;
  cards: DeckList;
}

function starter(preset: Preset, plan: string, theme: ThemeId | null, counts: Record<string, number>): Starter {
  return { id: `${preset}-${plan}`, preset, theme, cards: listFrom(counts).sort() };
}

export const STARTERS: readonly Starter[] = [
  ...Object.entries(BASIC_LISTS).map(([plan, counts]) => starter('basic', plan, null, counts)),
  ...THEME_IDS.map((theme) => starter('classic', PLANS[theme], theme, CLASSIC_LISTS[theme])),
  ...THEME_IDS.map((theme) => starter('speed', PLANS[theme], theme, SPEED_LISTS[theme])),
];

/** The starters of the preset that is nearest to these options. */
export function startersFor(options: DuelOptions): Starter[] {
  const nearest = nearestPreset(PRESETS, options);
  return STARTERS.filter(({ preset }) => preset === nearest);
}

/** The deck itself if it is legal. Otherwise it is cut, and filled up from the starters, its own theme's first, until it is. */
export function fittedDeck(options: DuelOptions, list: readonly string[]): DeckList {
  const shared = ({ cards }: Starter): number => list.filter((id) => cards.includes(id)).length;
  const starters = startersFor(options);
  const themed = starters.filter(({ theme }) => theme).sort((one, other) => shared(other) - shared(one));
  return fitDeck(
    options,
    list,
    ...themed.slice(0, 1).map(({ cards }) => cards),
    starters.flatMap(({ cards }) => cards),
  );
}

/** The preset's first starter, made to fit any house rules. */
export function defaultDeck(options: DuelOptions): DeckList {
  return fittedDeck(options, startersFor(options)[0].cards);
}
