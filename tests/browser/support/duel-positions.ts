import { PRESETS } from '../../../src/lib/games/duel/options';
import { duelWith } from './positions';

/** Seat 0 holds a fusion spell and its materials, and has no monster against one. */
export const BEFORE_FUSION = duelWith(
  ['confluence cloud-courser riddle-sphinx solstice-priest pyre-djinn', 'floe-bear'],
  ['end', 'summon b0', 'end'],
  [['twin-star-drake', 'eclipse-sovereign', 'corona-seraph'], ['magma-drake']],
);

/** Long names and long texts, monsters with keywords, and one that may both attack and fuse. */
export const CROWDED = {
  ...duelWith(
    [
      'twinblade-dancer pond-skimmer solstice-priest clockwork-page adamant-warlord oak-splitter wardens-shield ' +
        'storm-mallet cloud-courser trench-leviathan thundering-herd hive-empress',
      'slag-golem restless-mummy phalanx-veteran belfry-gargoyle',
    ],
    [
      ...['summon a0', 'play a5', 'choose a0', 'play a6', 'choose a0', 'play a3', 'end', 'summon b0', 'end'],
      ...['summon a1', 'end', 'summon b2', 'end', 'summon a2', 'end', 'set b1', 'end', 'set a10'],
    ],
    [['twin-star-drake'], ['magma-drake']],
  ),
  rules: { ...PRESETS.classic, openingHand: 10, handLimit: 10 },
};

/** Seat 0's attack has sprung a trap, which it can counter. */
export const TRAPPED = duelWith(
  ['flicker-fox cut-the-wire', 'snapjaw-snare'],
  ['summon a0', 'set a1', 'end', 'set b0', 'end', 'pass', 'attack a0', 'play b0'],
);
