import type { MonsterCard } from '$lib/games/duel/card';
import { poolCard } from '$lib/games/duel/pool';
import type { Trial } from './trial';

// Spells and traps for any deck, and the cards of a theme that have one simple effect.

const ATTACHED = 'If the monster leaves or is turned face down, this goes to the graveyard.';

const pierces = (id: string, atk: number): Trial => ({
  says: 'When this beats a monster in defence, your opponent loses the difference.',
  own: { monsters: id },
  foe: { monsters: '1/0/500:defence' },
  moves: [`attack ${id} 1/0/500`],
  then: { foe: { monsters: '', life: 8000 - (atk - 500) } },
});

const replacesItself = (id: string, kind: string, small: string, large: string): Trial => ({
  says: `When this is destroyed: Special summon one ${kind} monster with 1500 ATK or less from your deck, in attack.`,
  own: { monsters: 'cinder-wyrm' },
  foe: { monsters: `${id}:faceDown`, deck: `${large} 1/0/0 ${small}` },
  moves: [`attack cinder-wyrm ${id}`, `choose ${small}`],
  then: { foe: { monsters: small, grave: id } },
  never: {
    own: { monsters: 'cinder-wyrm' },
    foe: { monsters: id, deck: `${large} 1/0/0` },
    moves: [`attack cinder-wyrm ${id}`],
  },
});

const flipped = (id: string, says: string, trial: Partial<Trial> & Pick<Trial, 'then'>): Trial => ({
  ...trial,
  says: `When this is flipped face up: ${says}`,
  own: { monsters: `${id}:faceDown`, ...trial.own },
  moves: [`turn ${id}`, ...(trial.moves ?? [])],
});

const flipDestroys = (id: string) =>
  flipped(id, 'Destroy one monster on your opponent’s field.', {
    foe: { monsters: 'cinder-wyrm razorfin' },
    moves: ['choose cinder-wyrm'],
    then: { foe: { monsters: 'razorfin', grave: 'cinder-wyrm' } },
  });

const flipRecovers = (id: string) =>
  flipped(id, 'Take one spell from your graveyard back into your hand.', {
    own: { grave: 'hush night-study' },
    moves: ['choose night-study'],
    then: { own: { hand: 'night-study', grave: 'hush' } },
  });

const field = (id: string, kind: string, monster: string): Trial => {
  const { atk, def } = poolCard(monster) as MonsterCard;
  const stats = `${atk + 500}/${def + 500}`;
  return {
    says: `This stays on the field. Every face-up ${kind} monster on the field has +500 ATK, +500 DEF.`,
    own: { hand: id, monsters: `${monster} 1/0/0` },
    foe: { monsters: `${monster} ${monster}:faceDown` },
    moves: [`play ${id}`, 'end', 'end'],
    then: { own: { stats: `${stats} 0/0`, spells: id }, foe: { stats: `${stats} ${atk}/${def}` } },
  };
};

const equip = (id: string, bonus: string, stats: string): Trial => ({
  says: `Equip one face-up monster on your field. The equipped monster has ${bonus}. ${ATTACHED}`,
  own: { hand: id, monsters: '4/1000/1000 1/0/0' },
  moves: [`play ${id}`, 'choose 4/1000/1000', 'end', 'end'],
  then: { own: { stats: `${stats} 0/0`, spells: id } },
});

const answersAttack = (id: string, says: string, then: Trial['then']): Trial => ({
  says: `When your opponent attacks: ${says}`,
  own: { monsters: '4/1900/0 4/1000/0 1/0/0:defence' },
  foe: { set: id },
  moves: ['attack 4/1900/0', `play ${id}`],
  then,
  never: { own: {}, foe: { set: id }, moves: ['end'] },
});

const WEAKEST = 'Destroy one face-up monster with the lowest ATK on your opponent’s field.';

export const SIMPLE_TRIALS: Record<string, Trial> = {
  'lance-wyvern': pierces('lance-wyvern', 2100),
  'needle-wasp': pierces('needle-wasp', 1600),
  ironhorn: pierces('ironhorn', 2200),
  'spark-swarm': replacesItself('spark-swarm', 'Flame', 'flicker-fox', 'forge-ram'),
  'silver-shoal': replacesItself('silver-shoal', 'Tide', 'shore-pincer', 'razorfin'),
  'spore-cap': replacesItself('spore-cap', 'Wild', 'leaf-fencer', 'crown-stag'),
  'cave-flock': replacesItself('cave-flock', 'Dusk', 'gloom-angler', 'hooded-hiss'),
  'snap-blossom': flipDestroys('snap-blossom'),
  'widow-weaver': flipDestroys('widow-weaver'),
  'pearl-finder': flipRecovers('pearl-finder'),
  'archive-owl': flipRecovers('archive-owl'),
  'powder-imp': flipped('powder-imp', 'Your opponent loses 800 life.', { then: { foe: { life: 7200 } } }),
  'spring-axolotl': flipped('spring-axolotl', 'Draw a card.', { then: { own: { hand: '1/0/0' } } }),
  'drift-jelly': flipped('drift-jelly', 'Return one monster on your opponent’s field to its owner’s hand.', {
    foe: { monsters: 'cinder-wyrm' },
    moves: ['choose cinder-wyrm'],
    then: { foe: { monsters: '', hand: 'cinder-wyrm' } },
  }),
  'sticky-frog': flipped('sticky-frog', 'Destroy one spell or trap on your opponent’s field.', {
    foe: { set: 'rockslide' },
    moves: ['choose rockslide'],
    then: { foe: { spells: '', grave: 'rockslide' } },
  }),
  'guiding-ghost': {
    says: 'When this is destroyed: Show one monster of level 5 or more from your deck, and take it into your hand.',
    own: { monsters: 'guiding-ghost', deck: 'razorfin sunmane' },
    foe: { monsters: 'cinder-wyrm' },
    moves: ['attack guiding-ghost cinder-wyrm', 'choose sunmane'],
    then: { own: { hand: 'sunmane' } },
  },

  'night-study': {
    says: 'Draw 2 cards.',
    own: { hand: 'night-study', deck: 'hush razorfin sunmane' },
    moves: ['play night-study'],
    then: { own: { hand: 'hush razorfin', grave: 'night-study', spells: '' } },
    never: { own: { hand: 'night-study', deck: 'hush' } },
  },
  'fair-trade': {
    says: 'Draw 2 cards. Discard a card.',
    own: { hand: 'fair-trade', deck: 'hush razorfin' },
    moves: ['play fair-trade', 'choose hush'],
    then: { own: { hand: 'razorfin', grave: 'hush fair-trade' } },
  },
  'hunting-horn': {
    says: 'Show one monster with 1700 ATK or less from your deck, and take it into your hand.',
    own: { hand: 'hunting-horn', deck: 'razorfin bramble-boar' },
    moves: ['play hunting-horn', 'choose bramble-boar'],
    then: { own: { hand: 'bramble-boar' } },
    never: { own: { hand: 'hunting-horn', deck: 'razorfin hush' } },
  },
  'old-map': {
    says: 'Show one monster of level 5 or more from your deck, and take it into your hand. Cost: 500 life.',
    own: { hand: 'old-map', deck: 'razorfin sunmane' },
    moves: ['play old-map', 'choose sunmane'],
    then: { own: { hand: 'sunmane', life: 7500 } },
    never: { own: { hand: 'old-map', deck: 'sunmane', life: 500 } },
  },
  'falling-star': {
    says: 'Destroy every monster on the field.',
    own: { hand: 'falling-star', monsters: 'razorfin' },
    foe: { monsters: 'sunmane snap-blossom:faceDown' },
    moves: ['play falling-star'],
    then: { own: { monsters: '' }, foe: { monsters: '', grave: 'sunmane snap-blossom' } },
    never: { own: { hand: 'falling-star' } },
  },
  'thin-the-herd': {
    says: WEAKEST,
    own: { hand: 'thin-the-herd' },
    foe: { monsters: 'sunmane razorfin 1/0/0:faceDown' },
    moves: ['play thin-the-herd', 'choose razorfin'],
    then: { foe: { monsters: 'sunmane 1/0/0:faceDown' } },
    never: { own: { hand: 'thin-the-herd' }, foe: { monsters: '1/0/0:faceDown' } },
  },
  'forked-bolt': {
    says: 'Destroy one monster on your opponent’s field. Cost: discard a card.',
    own: { hand: 'forked-bolt hush' },
    foe: { monsters: 'sunmane' },
    moves: ['play forked-bolt', 'choose hush', 'choose sunmane'],
    then: { own: { hand: '', grave: 'hush forked-bolt' }, foe: { grave: 'sunmane' } },
    never: { own: { hand: 'forked-bolt' }, foe: { monsters: 'sunmane' } },
  },
  unmask: {
    says: 'Remove one face-down monster on your opponent’s field from the duel.',
    own: { hand: 'unmask' },
    foe: { monsters: 'spore-cap:faceDown', deck: 'spore-cap' },
    moves: ['play unmask', 'choose spore-cap'],
    then: { foe: { monsters: '', grave: '', banished: 'spore-cap' }, legal: ['end'] },
    never: { own: { hand: 'unmask' }, foe: { monsters: 'spore-cap:defence' } },
  },
  'second-dawn': {
    says: 'Special summon one monster from either graveyard, in attack.',
    own: { hand: 'second-dawn' },
    foe: { grave: 'cinder-wyrm' },
    moves: ['play second-dawn', 'choose cinder-wyrm'],
    then: { own: { monsters: 'cinder-wyrm' }, foe: { grave: '' } },
    never: { own: { hand: 'second-dawn', grave: 'sunmane', monsters: '1/0/0 '.repeat(5) } },
  },
  'puppet-strings': {
    says: 'Take control of one face-up monster on your opponent’s field until the turn ends.',
    own: { hand: 'puppet-strings' },
    foe: { monsters: 'cinder-wyrm' },
    moves: ['play puppet-strings', 'choose cinder-wyrm', 'attack cinder-wyrm', 'end'],
    then: { own: { monsters: '' }, foe: { monsters: 'cinder-wyrm', life: 5000 } },
  },
  'clean-sweep': {
    says: 'Destroy every other spell or trap on the field.',
    own: { hand: 'clean-sweep', set: 'undertow' },
    foe: { set: 'rockslide spiked-pit' },
    moves: ['play clean-sweep'],
    then: { own: { spells: '', grave: 'undertow clean-sweep' }, foe: { spells: '' } },
    never: { own: { hand: 'clean-sweep' } },
  },
  'olive-branch': {
    says: 'This stays for 3 of your opponent’s turns. Your opponent cannot attack.',
    own: { hand: 'olive-branch' },
    foe: { monsters: 'sunmane', deck: 'hush '.repeat(5) },
    moves: ['play olive-branch', 'end', 'end', 'end', 'end', 'end'],
    then: { own: { spells: 'olive-branch' }, legal: ['set hush', 'set hush', 'set hush', 'turn sunmane', 'end'] },
  },
  'runed-blade': equip('runed-blade', '+700 ATK', '1700/1000'),
  'scale-coat': equip('scale-coat', '+400 ATK, +900 DEF', '1400/1900'),
  'smoking-peak': field('smoking-peak', 'Flame', 'kiln-newt'),
  'coral-court': field('coral-court', 'Tide', 'razorfin'),
  'deep-woods': field('deep-woods', 'Wild', 'quillback'),
  'crooked-moon': field('crooked-moon', 'Dusk', 'vesper-rook'),
  'war-drum': {
    says: 'Force one monster in defence on your opponent’s field into attack. Draw a card.',
    own: { hand: 'war-drum' },
    foe: { monsters: 'quillback:faceDown' },
    moves: ['play war-drum', 'choose quillback'],
    then: { own: { hand: '1/0/0' }, foe: { monsters: 'quillback' } },
    never: { own: { hand: 'war-drum' }, foe: { monsters: 'quillback' } },
  },
  'fire-dart': {
    says: 'Your opponent loses 700 life. Only if you have less life than your opponent.',
    own: { hand: 'fire-dart', life: 7000 },
    moves: ['play fire-dart'],
    then: { own: { life: 7000 }, foe: { life: 7300 } },
    never: { own: { hand: 'fire-dart' } },
  },
  wildfire: {
    says: 'Both players lose 1000 life.',
    own: { hand: 'wildfire' },
    moves: ['play wildfire'],
    then: { own: { life: 7000 }, foe: { life: 7000 } },
  },
  'last-spark': {
    says: 'Your opponent loses 700 life. Draw a card. Cost: tribute a monster.',
    own: { hand: 'last-spark', monsters: 'kiln-newt' },
    moves: ['play last-spark', 'choose kiln-newt'],
    then: { own: { monsters: '', hand: '1/0/0' }, foe: { life: 7300 } },
    never: { own: { hand: 'last-spark' } },
  },
  'clear-spring': {
    says: 'Gain 2000 life.',
    own: { hand: 'clear-spring' },
    moves: ['play clear-spring'],
    then: { own: { life: 10_000 } },
  },
  'sudden-gust': {
    says: 'Destroy one other spell or trap on the field.',
    own: { hand: 'sudden-gust' },
    foe: { set: 'rockslide undertow' },
    moves: ['play sudden-gust', 'choose rockslide'],
    then: { foe: { spells: 'undertow' } },
    never: { own: { hand: 'sudden-gust' } },
  },
  lullaby: {
    says: 'Turn one face-up monster on the field face down, in defence.',
    own: { hand: 'lullaby' },
    foe: { monsters: 'sunmane' },
    moves: ['play lullaby', 'choose sunmane'],
    then: { foe: { monsters: 'sunmane:faceDown' } },
  },
  tailwind: {
    says: 'Give one face-up monster on your field +700 ATK until the turn ends.',
    own: { hand: 'tailwind', monsters: '4/1000/0' },
    moves: ['play tailwind', 'choose 4/1000/0', 'attack 4/1000/0', 'end'],
    then: { own: { stats: '1000/0' }, foe: { life: 6300 } },
  },

  'spiked-pit': {
    says: 'When your opponent summons a monster from the hand or by fusion: Destroy that monster. Only if its ATK is 1500 or more.',
    own: { hand: '4/1500/0' },
    foe: { set: 'spiked-pit' },
    moves: ['summon 4/1500/0', 'play spiked-pit'],
    then: { own: { monsters: '', grave: '4/1500/0' } },
    never: { own: { hand: '4/1450/0' }, foe: { set: 'spiked-pit' }, moves: ['summon 4/1450/0'] },
  },
  'toll-bell': {
    says: 'When your opponent summons a monster from the hand or by fusion: Your opponent loses 200 life. Draw a card.',
    own: { hand: 'kiln-newt' },
    foe: { set: 'toll-bell' },
    moves: ['summon kiln-newt', 'play toll-bell'],
    then: { own: { life: 7800 }, foe: { hand: '1/0/0' } },
  },
  'snapjaw-snare': answersAttack('snapjaw-snare', 'Destroy the attacker.', {
    own: { grave: '4/1900/0' },
    foe: { life: 8000 },
  }),
  rockslide: answersAttack('rockslide', 'Destroy every monster in attack on your opponent’s field.', {
    own: { monsters: '1/0/0:defence' },
  }),
  'polished-shield': answersAttack(
    'polished-shield',
    'Stop the attack. Your opponent loses life equal to the attacker’s ATK.',
    { own: { life: 6100, grave: '' }, foe: { life: 8000 } },
  ),
  'tangle-net': answersAttack('tangle-net', 'Give the attacker −700 ATK until the turn ends.', { foe: { life: 6800 } }),
  undertow: answersAttack('undertow', 'Return the attacker to its owner’s hand. Cost: 800 life.', {
    own: { hand: '4/1900/0' },
    foe: { life: 7200 },
  }),
  'sea-fog': {
    says: 'This turn, battles cost you no life and no monster.',
    own: { monsters: 'sunmane tidecoil' },
    foe: { set: 'sea-fog', monsters: 'kiln-newt' },
    moves: ['attack sunmane kiln-newt', 'play sea-fog', 'attack tidecoil kiln-newt'],
    then: { foe: { life: 8000, monsters: 'kiln-newt' } },
  },
  'grave-tether': {
    says:
      'Special summon one monster from your graveyard, in attack. ' +
      `If this leaves the field, destroy that monster. ${ATTACHED}`,
    own: { set: 'grave-tether', grave: 'cinder-wyrm', hand: 'sudden-gust' },
    moves: ['play grave-tether', 'choose cinder-wyrm', 'attack cinder-wyrm', 'play sudden-gust', 'choose grave-tether'],
    then: { own: { monsters: '', spells: '' }, foe: { life: 5000 } },
  },
  'thorn-ambush': {
    says: `${WEAKEST} Only if your opponent has more monsters than you.`,
    own: { set: 'thorn-ambush', monsters: '1/0/0' },
    foe: { monsters: 'sunmane razorfin' },
    moves: ['play thorn-ambush', 'choose razorfin'],
    then: { foe: { monsters: 'sunmane' } },
    never: { own: { set: 'thorn-ambush', monsters: '1/0/0' }, foe: { monsters: 'sunmane' } },
  },
  'tattered-banner': {
    says: 'Gain 600 life. Draw a card. Only if you have less life than your opponent.',
    own: { set: 'tattered-banner', life: 7000 },
    moves: ['play tattered-banner'],
    then: { own: { life: 7600, hand: '1/0/0' } },
    never: { own: { set: 'tattered-banner' } },
  },
  hush: {
    says: 'When your opponent activates a spell: Counter it. Cost: 500 life.',
    own: { hand: 'night-study' },
    foe: { set: 'hush' },
    moves: ['play night-study', 'play hush'],
    then: { own: { hand: '', grave: 'night-study' }, foe: { life: 7500 } },
    never: { own: { set: 'sea-fog' }, foe: { set: 'hush' }, moves: ['play sea-fog'] },
  },
  'cut-the-wire': {
    says: 'When your opponent activates a trap: Counter it.',
    own: { monsters: 'cinder-wyrm', set: 'cut-the-wire' },
    foe: { set: 'snapjaw-snare' },
    moves: ['attack cinder-wyrm', 'play snapjaw-snare', 'play cut-the-wire'],
    then: { own: { monsters: 'cinder-wyrm' }, foe: { life: 5000, grave: 'snapjaw-snare' } },
    never: { own: { hand: 'wildfire' }, foe: { set: 'cut-the-wire' }, moves: ['play wildfire'] },
  },
};
