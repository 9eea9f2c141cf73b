import { nearestPreset } from '../../house-rules';
import { listFrom, type DeckList } from './deck';
import { fitDeck } from './fit-deck';
import { PRESETS, type DuelOptions, type Preset } from '../options';

export type StarterId = `${Preset}-${'ember' | 'reef'}`;

export interface Starter {
  id: StarterId;
  preset: Preset;
  cards: DeckList;
}

function starter(preset: Preset, plan: 'ember' | 'reef', counts: Record<string, number>): Starter {
  return { id: `${preset}-${plan}`, preset, cards: listFrom(counts).sort() };
}

/** In each preset, `ember` attacks early and often, and `reef` holds the line until its big monsters come. */
export const STARTERS: readonly Starter[] = [
  starter('basic', 'ember', {
    'cinder-wyrm': 2,
    'night-hydra': 1,
    'pyre-djinn': 3,
    'pale-reaper': 3,
    'forge-ram': 3,
    'moon-prowler': 3,
    'plains-thunder': 3,
    'maze-keeper': 3,
    'ashen-howler': 3,
    'hooded-hiss': 3,
    'ember-scorpion': 3,
    'bone-sentinel': 2,
    'furnace-scarab': 3,
    'belfry-gargoyle': 3,
    'flicker-fox': 2,
  }),
  starter('basic', 'reef', {
    'cinder-wyrm': 2,
    'elder-oak': 1,
    'deep-grasp': 2,
    'tundra-king': 2,
    'pale-reaper': 2,
    'plains-thunder': 3,
    'forge-ram': 3,
    'floe-bear': 3,
    razorfin: 3,
    'reed-stalker': 3,
    'marsh-jaws': 2,
    'admiral-tusk': 2,
    quillback: 3,
    'reef-sentry': 3,
    'spiral-drifter': 3,
    'belfry-gargoyle': 3,
  }),
  starter('classic', 'ember', {
    'cinder-wyrm': 1,
    'pyre-djinn': 1,
    'forge-ram': 3,
    'ashen-howler': 2,
    'moon-prowler': 3,
    'maze-keeper': 3,
    'spark-swarm': 3,
    'widow-weaver': 1,
    'snap-blossom': 1,
    'night-study': 1,
    'thin-the-herd': 1,
    'puppet-strings': 1,
    'second-dawn': 1,
    'falling-star': 1,
    'forked-bolt': 1,
    'runed-blade': 2,
    'clean-sweep': 1,
    'sudden-gust': 2,
    lullaby: 1,
    'snapjaw-snare': 1,
    'spiked-pit': 1,
    rockslide: 1,
    'polished-shield': 1,
    'grave-tether': 1,
    'tangle-net': 1,
    undertow: 2,
    'cut-the-wire': 1,
    'smoking-peak': 1,
  }),
  starter('classic', 'reef', {
    'elder-oak': 1,
    'deep-grasp': 1,
    'floe-bear': 3,
    razorfin: 2,
    'plains-thunder': 3,
    'spiral-drifter': 2,
    'silver-shoal': 3,
    'snap-blossom': 1,
    'widow-weaver': 1,
    'drift-jelly': 1,
    'night-study': 1,
    'falling-star': 1,
    'second-dawn': 1,
    'puppet-strings': 1,
    'thin-the-herd': 1,
    'olive-branch': 1,
    'coral-court': 1,
    lullaby: 2,
    'sudden-gust': 2,
    'forked-bolt': 1,
    'spiked-pit': 1,
    'snapjaw-snare': 1,
    rockslide: 1,
    'polished-shield': 1,
    'tangle-net': 2,
    undertow: 2,
    'grave-tether': 1,
    'cut-the-wire': 1,
  }),
  starter('speed', 'ember', {
    'pale-reaper': 1,
    'forge-ram': 3,
    'moon-prowler': 3,
    'ashen-howler': 1,
    'runed-blade': 1,
    'night-study': 1,
    'thin-the-herd': 1,
    'puppet-strings': 1,
    'second-dawn': 1,
    'falling-star': 1,
    'sudden-gust': 2,
    'snapjaw-snare': 1,
    'spiked-pit': 1,
    'grave-tether': 1,
    rockslide: 1,
  }),
  starter('speed', 'reef', {
    'floe-bear': 2,
    'plains-thunder': 3,
    'spiral-drifter': 1,
    quillback: 1,
    'snap-blossom': 1,
    'widow-weaver': 1,
    'falling-star': 1,
    'second-dawn': 1,
    'puppet-strings': 1,
    'thin-the-herd': 1,
    'sudden-gust': 2,
    'spiked-pit': 1,
    'snapjaw-snare': 1,
    undertow: 1,
    'grave-tether': 1,
    rockslide: 1,
  }),
];

/** The starters of the preset that is nearest to these options. */
export function startersFor(options: DuelOptions): Starter[] {
  const nearest = nearestPreset(PRESETS, options);
  return STARTERS.filter(({ preset }) => preset === nearest);
}

/** The deck itself if it is legal. Otherwise it is cut, and filled up from the starters, until it is. */
export function fittedDeck(options: DuelOptions, list: readonly string[]): DeckList {
  return fitDeck(
    options,
    list,
    startersFor(options).flatMap(({ cards }) => cards),
  );
}

/** The preset's first starter, made to fit any house rules. */
export function defaultDeck(options: DuelOptions): DeckList {
  return fittedDeck(options, startersFor(options)[0].cards);
}
