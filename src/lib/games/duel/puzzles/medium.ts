import type { Puzzle } from './puzzle';

export const MEDIUM: Puzzle[] = [
  {
    id: 'fall-behind',
    own: { life: 2800, monsters: 'kiln-newt forge-ram', hand: 'fire-dart fire-dart clear-spring tailwind' },
    foe: { life: 1400, monsters: 'tidecoil elder-oak' },
    begin: 'kiln-newt',
  },
  {
    id: 'count-them-first',
    own: { monsters: 'dawn-crier', hand: 'rain-of-sparks falling-star forge-ram' },
    foe: { life: 3100, monsters: 'quillback:defence tidecoil reef-sentry:defence' },
    begin: 'rain-of-sparks',
  },
  {
    id: 'hold-your-answer',
    own: { monsters: 'pale-reaper forge-ram', set: 'cut-the-wire', hand: 'kiln-newt' },
    foe: { life: 4900, set: 'tangle-net rockslide' },
    begin: 'kiln-newt',
  },
  {
    id: 'down-and-up',
    own: { monsters: 'cinder-wyrm', set: 'grave-tether', hand: 'kiln-newt', grave: 'forge-ram' },
    foe: { life: 4300, monsters: 'cinder-wyrm' },
    begin: 'kiln-newt',
  },
  {
    id: 'spend-your-traps',
    own: {
      life: 1200,
      set: 'sea-fog thorn-ambush',
      hand: 'trench-leviathan razorfin conch-herald',
      grave: 'undertow snap-frost reef-sentry shore-pincer',
    },
    foe: { life: 4550, monsters: 'elder-oak dawn-crier' },
    begin: 'razorfin',
  },
  {
    id: 'worth-discarding',
    own: { hand: 'forked-bolt second-dawn cinder-wyrm kiln-newt', grave: 'razorfin' },
    foe: { life: 4300, monsters: 'elder-oak:defence' },
    begin: 'kiln-newt',
  },
  {
    id: 'vanishing-act',
    own: {
      monsters: 'cloud-courser',
      hand: 'midnight-crucible riddle-sphinx confluence tailwind',
      extra: 'zenith-griffin',
    },
    foe: { life: 2400, set: 'snapjaw-snare' },
    begin: 'tailwind',
  },
  {
    id: 'cut-the-cord',
    own: { monsters: 'razorfin anvil-apprentice', hand: 'storm-mallet runed-blade' },
    foe: { life: 4550, monsters: 'cinder-wyrm', active: 'grave-tether:0' },
    begin: 'storm-mallet',
  },
  {
    id: 'last-word',
    own: {
      life: 1200,
      monsters: 'iron-lancer',
      set: 'cut-the-wire turned-blade',
      hand: 'runed-blade thin-the-herd kiln-newt',
    },
    foe: { life: 3600, monsters: 'elder-oak', set: 'hush rockslide' },
    begin: 'kiln-newt',
  },
  {
    id: 'one-short',
    own: { monsters: 'pyre-djinn', hand: 'second-dawn forked-bolt kiln-newt', grave: 'cinder-wyrm' },
    foe: {
      life: 4000,
      monsters: 'quillback:defence',
      set: 'grasping-hands',
      grave: 'vesper-rook gloom-angler bone-sentinel belfry-gargoyle',
    },
    begin: 'second-dawn',
  },
];
