import { isPlain, type Card } from '../card';
import { byVerb, type ByVerb, type Chained, type Continuous, type Effect, type Happening } from '../effects/effect';
import type { Subject } from '../effects/selector';

/** The sorts of effect by which the builder finds cards: first what they do, then when. */
export const ABILITIES = [
  'draw',
  'search',
  'summon',
  'fuse',
  'graveyard',
  'removeMonster',
  'removeSpell',
  'counter',
  'burn',
  'heal',
  'stats',
  'equip',
  'offence',
  'defence',
  'position',
  'onSummon',
  'onFlip',
  'onBattle',
  'onDeath',
  'eachTurn',
  'onAct',
  'none',
] as const;
export type Ability = (typeof ABILITIES)[number];

function removal({ on }: { on: Subject }, { target }: Chained): Ability[] {
  const zone = typeof on === 'object' ? on.zone : on === 'target' ? target?.zone : 'monsters';
  if (on === 'self') return [];
  return [zone === 'grave' ? 'graveyard' : zone === 'spells' ? 'removeSpell' : 'removeMonster'];
}

const OF_VERBS: ByVerb<[Chained], Ability[]> = {
  draw: () => ['draw'],
  search: () => ['search'],
  recruit: () => ['search', 'summon'],
  call: () => ['summon'],
  revive: () => ['summon', 'graveyard'],
  fuse: () => ['fuse'],
  mill: () => ['graveyard'],
  entomb: () => ['graveyard'],
  discard: () => ['graveyard'],
  destroy: removal,
  banish: removal,
  toHand: removal,
  borrow: removal,
  counter: () => ['counter'],
  burn: () => ['burn'],
  reflect: () => ['burn', 'defence'],
  heal: () => ['heal'],
  boost: () => ['stats'],
  guard: () => ['defence'],
  toAttack: () => ['position'],
  toDefence: () => ['position'],
  toFaceDown: () => ['position'],
};

const OF_HAPPENINGS: Record<Happening, Ability> = {
  summoned: 'onSummon',
  allySummoned: 'onAct',
  foeSummoned: 'onAct',
  trapActivated: 'onAct',
  flipped: 'onFlip',
  equipped: 'equip',
  destroyed: 'onDeath',
  buried: 'onDeath',
  attacks: 'onBattle',
  attacked: 'onBattle',
  damages: 'onBattle',
  slays: 'onBattle',
  turnStart: 'eachTurn',
  turnEnd: 'eachTurn',
  turnStartInGrave: 'eachTurn',
};

const OF_GIFTS: Record<Continuous['gives'], Ability> = {
  bonus: 'stats',
  entrance: 'summon',
  piercing: 'offence',
  direct: 'offence',
  twice: 'offence',
  sturdy: 'defence',
  warded: 'defence',
  truce: 'defence',
};

function abilitiesIn(effect: Effect): Ability[] {
  if (effect.type === 'continuous') return [OF_GIFTS[effect.gives]];
  const deeds = effect.steps.flatMap((step) => byVerb(OF_VERBS, step, effect));
  if (effect.type === 'triggered') return [OF_HAPPENINGS[effect.when], ...deeds];
  return effect.answers ? [effect.answers === 'attack' ? 'onBattle' : 'onAct', ...deeds] : deeds;
}

export function abilitiesOf(card: Card): Set<Ability> {
  const abilities = new Set(card.effects.flatMap(abilitiesIn));
  if (card.type !== 'monster' && card.duration === 'equipped') abilities.add('equip');
  return isPlain(card) ? abilities.add('none') : abilities;
}
