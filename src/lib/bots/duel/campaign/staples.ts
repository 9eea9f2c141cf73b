/** Limited cards that suit any deck. The later opponents hold more of them. */
export const TRUSTED = {
  'night-study': 1,
  'second-dawn': 1,
  'thin-the-herd': 1,
  'forked-bolt': 1,
  'snapjaw-snare': 1,
  'spiked-pit': 1,
  rockslide: 1,
};

export const RAREST = { 'puppet-strings': 1, 'falling-star': 1, 'polished-shield': 1 };
