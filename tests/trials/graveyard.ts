import type { Trial } from './trial';

export const GRAVEYARD_TRIALS: Record<string, Trial> = {
  'barrow-king': {
    says: 'When this is summoned: Destroy one monster on your opponent’s field. Only if there are at least 3 Dusk monsters in your graveyard.',
    own: { hand: 'second-dawn', grave: 'barrow-king vesper-rook vesper-rook vesper-rook' },
    foe: { monsters: 'cinder-wyrm' },
    moves: ['play second-dawn', 'choose barrow-king', 'choose cinder-wyrm'],
    then: { own: { monsters: 'barrow-king' }, foe: { grave: 'cinder-wyrm' } },
    never: {
      own: { hand: 'second-dawn', grave: 'barrow-king vesper-rook vesper-rook' },
      foe: { monsters: 'cinder-wyrm' },
      moves: ['play second-dawn', 'choose barrow-king'],
    },
  },
  'fossil-tyrant': {
    says: 'You may special summon this from your hand, in attack. Only if there are at least 6 Dusk monsters in your graveyard. When this beats a monster in defence, your opponent loses the difference.',
    own: { hand: 'fossil-tyrant', grave: 'vesper-rook vesper-rook vesper-rook vesper-rook vesper-rook vesper-rook' },
    foe: { monsters: '1/0/500:defence' },
    moves: ['play fossil-tyrant', 'attack fossil-tyrant 1/0/500'],
    then: { foe: { life: 6000 } },
    never: {
      own: { hand: 'fossil-tyrant', grave: 'vesper-rook vesper-rook vesper-rook vesper-rook vesper-rook razorfin' },
    },
  },
  'velvet-countess': {
    says: 'When this is summoned: Special summon one Dusk monster of level 4 or less from your graveyard, in attack.',
    own: { hand: 'velvet-countess', monsters: 'moon-prowler' },
    moves: ['summon velvet-countess tribute moon-prowler', 'choose moon-prowler'],
    then: { own: { monsters: 'velvet-countess moon-prowler' } },
    never: {
      own: { hand: 'velvet-countess', monsters: 'razorfin', grave: 'pale-reaper' },
      moves: ['summon velvet-countess tribute razorfin'],
    },
  },
  'sexton-ghoul': {
    says: 'When this is summoned: Send one Dusk monster from your deck to the graveyard.',
    own: { hand: 'sexton-ghoul', deck: 'razorfin night-hydra' },
    moves: ['summon sexton-ghoul', 'choose night-hydra'],
    then: { own: { grave: 'night-hydra' } },
    never: { own: { hand: 'sexton-ghoul', deck: 'razorfin' }, moves: ['summon sexton-ghoul'] },
  },
  'marrow-hound': {
    says: 'This has +100 ATK for each Dusk monster in your graveyard.',
    own: { hand: 'marrow-hound', grave: 'vesper-rook vesper-rook vesper-rook razorfin' },
    foe: { grave: 'moon-prowler' },
    moves: ['summon marrow-hound'],
    then: { own: { stats: '1800/800' } },
  },
  'bone-caller': {
    says: 'Once a turn, in your main phase: Special summon one Dusk monster from your graveyard, in attack. Cost: discard a card.',
    own: { monsters: 'bone-caller', hand: 'hush razorfin', grave: 'night-hydra pale-reaper' },
    moves: ['play bone-caller', 'choose hush', 'choose night-hydra'],
    then: { own: { monsters: 'bone-caller night-hydra', grave: 'pale-reaper hush' } },
    never: {
      own: { monsters: 'bone-caller', hand: 'hush razorfin', grave: 'night-hydra pale-reaper' },
      moves: ['play bone-caller', 'choose hush', 'choose night-hydra'],
    },
  },
  'restless-mummy': {
    says: 'At the start of your turn, if this is in your graveyard: Special summon this, in attack. Only if there is no monster on your field.',
    own: {},
    foe: { grave: 'restless-mummy' },
    moves: ['end'],
    then: { foe: { monsters: 'restless-mummy', grave: '' } },
  },
  'candle-wraith': {
    says: 'When this goes to the graveyard: Draw a card.',
    own: { hand: 'pale-reaper', monsters: 'candle-wraith' },
    moves: ['summon pale-reaper tribute candle-wraith'],
    then: { own: { hand: '1/0/0', grave: 'candle-wraith' } },
  },
  'creaking-lid': {
    says: 'Special summon one Dusk monster from your graveyard, in attack. Cost: 1000 life.',
    own: { hand: 'creaking-lid', grave: 'night-hydra' },
    moves: ['play creaking-lid', 'choose night-hydra'],
    then: { own: { monsters: 'night-hydra', life: 7000 } },
    never: { own: { hand: 'creaking-lid', grave: 'cinder-wyrm' }, foe: { grave: 'night-hydra' } },
  },
  'funeral-lilies': {
    says: 'Send one Dusk monster from your deck to the graveyard. Draw a card.',
    own: { hand: 'funeral-lilies', deck: 'razorfin night-hydra' },
    moves: ['play funeral-lilies', 'choose night-hydra'],
    then: { own: { hand: 'razorfin', grave: 'night-hydra funeral-lilies' } },
    never: { own: { hand: 'funeral-lilies', deck: 'razorfin razorfin' } },
  },
  'old-churchyard': {
    says: 'Send the top 3 cards of your deck to the graveyard. This stays on the field. Every face-up Dusk monster on your field has +300 ATK.',
    own: { hand: 'old-churchyard', monsters: 'vesper-rook', deck: 'hush razorfin quillback sunmane' },
    foe: { monsters: 'vesper-rook' },
    moves: ['play old-churchyard'],
    then: {
      own: { grave: 'hush razorfin quillback', stats: '900/700', spells: 'old-churchyard' },
      foe: { stats: '600/700' },
    },
    never: { own: { hand: 'old-churchyard', deck: 'hush razorfin' } },
  },
  'grasping-hands': {
    says: 'When your opponent attacks: Destroy the attacker. Only if there are at least 4 Dusk monsters in your graveyard.',
    own: { monsters: 'cinder-wyrm' },
    foe: { set: 'grasping-hands', grave: 'vesper-rook vesper-rook vesper-rook vesper-rook' },
    moves: ['attack cinder-wyrm', 'play grasping-hands'],
    then: { own: { grave: 'cinder-wyrm' }, foe: { life: 8000 } },
    never: {
      own: { monsters: 'cinder-wyrm' },
      foe: { set: 'grasping-hands', grave: 'vesper-rook vesper-rook vesper-rook' },
      moves: ['attack cinder-wyrm'],
    },
  },
};
