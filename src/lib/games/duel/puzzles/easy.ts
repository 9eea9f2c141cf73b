import type { Puzzle } from './puzzle';

export const EASY: Puzzle[] = [
  {
    id: 'a-little-more',
    own: { monsters: 'ember-scorpion', hand: 'tailwind' },
    foe: { life: 500, monsters: 'forge-ram' },
    begin: 'tailwind',
  },
  {
    id: 'out-in-the-open',
    own: { monsters: 'pyre-djinn', hand: 'war-drum' },
    foe: { life: 2000, monsters: 'quillback:defence spiral-drifter:defence' },
    begin: 'war-drum',
  },
  {
    id: 'under-the-bar',
    own: { hand: 'forge-ram flicker-fox kiln-newt runed-blade' },
    foe: { life: 2000, set: 'spiked-pit' },
    begin: 'kiln-newt',
  },
  {
    id: 'which-trap',
    own: { monsters: 'pale-reaper', hand: 'sudden-gust' },
    foe: { life: 2400, set: 'toll-bell snapjaw-snare spiked-pit' },
    begin: 'sudden-gust',
  },
  {
    id: 'first-fusion',
    own: {
      monsters: 'comet-archer razorfin',
      hand: 'confluence cloud-courser',
      extra: 'twin-star-drake aurora-charger zodiac-hunter',
    },
    foe: { life: 4250, monsters: 'elder-oak:defence' },
    begin: 'confluence',
  },
  {
    id: 'soft-underneath',
    own: { monsters: 'iron-lancer', hand: 'lullaby' },
    foe: { life: 1300, monsters: 'forge-ram crown-stag' },
    begin: 'lullaby',
  },
  {
    id: 'last-light',
    own: { monsters: 'rampart-cannon kiln-newt', hand: 'caldera-titan beacon-tower rain-of-sparks pyre-djinn' },
    foe: { life: 2400, monsters: 'elder-oak', active: 'olive-branch' },
    begin: 'beacon-tower',
  },
  {
    id: 'grave-robber',
    own: { monsters: 'kiln-newt', hand: 'second-dawn', grave: 'forge-ram' },
    foe: { life: 1950, monsters: 'razorfin', grave: 'dawn-crier tidecoil' },
    begin: 'second-dawn',
  },
  {
    id: 'spring-it-early',
    own: { hand: 'war-drum forge-ram second-dawn', grave: 'pyre-djinn' },
    foe: { life: 3800, monsters: 'widow-weaver:faceDown' },
    begin: 'war-drum',
  },
  {
    id: 'borrowed-tribute',
    own: { monsters: 'flicker-fox', hand: 'puppet-strings pale-reaper' },
    foe: { life: 3900, monsters: 'spiral-drifter:defence' },
    begin: 'puppet-strings',
  },
];
