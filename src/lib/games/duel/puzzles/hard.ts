import type { Puzzle } from './puzzle';

export const HARD: Puzzle[] = [
  {
    id: 'break-your-sword',
    own: {
      monsters: 'iron-lancer',
      hand: 'heirloom-sword sudden-gust',
      grave: 'runed-blade scale-coat',
      deck: 'adamant-warlord twinblade-dancer phalanx-veteran',
    },
    foe: { life: 1900, monsters: 'tundra-king' },
    begin: 'heirloom-sword',
  },
  {
    id: 'second-bloom',
    own: { monsters: 'snap-blossom forge-ram', hand: 'lullaby kiln-newt' },
    foe: { life: 3700, monsters: 'elder-oak' },
    begin: 'kiln-newt',
  },
  {
    id: 'four-blows',
    own: {
      monsters: 'twin-star-drake',
      set: 'afterglow',
      hand: 'midnight-crucible glimmer-sprite',
      deck: 'kiln-newt',
      extra: 'zenith-griffin aurora-charger',
    },
    foe: { life: 6200, monsters: 'tundra-king:defence' },
    begin: 'glimmer-sprite',
  },
  {
    id: 'total-eclipse',
    own: {
      monsters: 'cloud-courser',
      hand: 'confluence glimmer-sprite moonlit-unicorn solstice-priest',
      deck: 'comet-archer riddle-sphinx',
      extra: 'twin-star-drake zodiac-hunter eclipse-sovereign',
    },
    foe: { life: 5800, monsters: 'elder-oak:defence', set: 'snapjaw-snare', active: 'olive-branch' },
    begin: 'solstice-priest',
  },
  {
    id: 'out-of-nothing',
    own: {
      hand: 'warren-hare hatching-season hive-empress weight-of-numbers',
      deck: 'nectar-scout column-ant pond-skimmer',
    },
    foe: { life: 7700, monsters: 'elder-oak:defence' },
    begin: 'hatching-season',
  },
  {
    id: 'half-is-theirs',
    own: {
      hand: 'old-map puppet-strings confluence forge-ram',
      deck: 'cinder-wyrm elder-oak pale-reaper',
      extra: 'boiling-sea-wyrm magma-drake',
    },
    foe: { life: 6800, monsters: 'tidecoil elder-oak' },
    begin: 'forge-ram',
  },
  {
    id: 'shelter',
    own: {
      monsters: 'iron-lancer',
      hand: 'falling-star anvil-apprentice',
      deck: 'oak-splitter wardens-shield spring-heels',
    },
    foe: { life: 2000, monsters: 'elder-oak tidecoil', set: 'snapjaw-snare' },
    begin: 'anvil-apprentice',
  },
  {
    id: 'full-harness',
    own: {
      monsters: 'twinblade-dancer',
      hand: 'scrap-picker clockwork-page storm-mallet',
      grave: 'oak-splitter wardens-shield',
    },
    foe: { life: 4400, monsters: 'belfry-gargoyle:defence moon-prowler:defence', active: 'crooked-moon' },
    begin: 'scrap-picker',
  },
  {
    id: 'kings-escort',
    own: {
      life: 1500,
      monsters: 'cave-flock',
      set: 'grave-tether',
      hand: 'forge-ram tailwind',
      grave: 'barrow-king vesper-rook',
      deck: 'cave-flock gloom-angler',
    },
    foe: { life: 4950, monsters: 'floe-bear elder-oak:defence' },
    begin: 'forge-ram',
  },
  {
    id: 'puppet-master',
    own: { monsters: 'archive-owl:faceDown pearl-finder', hand: 'lullaby puppet-strings' },
    foe: { life: 9100, monsters: 'elder-oak tidecoil cinder-wyrm' },
    begin: 'lullaby',
  },
];
