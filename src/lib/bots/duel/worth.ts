import type { Card, MonsterCard, SpellCard } from '$lib/games/duel/card';
import { byVerb } from '$lib/games/duel/effects/effect';
import type { ByVerb, Chained, Continuous, Effect, Happening, Keyword } from '$lib/games/duel/effects/effect';
import type { Selector, Subject } from '$lib/games/duel/effects/selector';
import { tributesFor, type DuelOptions } from '$lib/games/duel/options';

// What things are worth, read from the cards' data alone. A fair monster on the field is about 1500.

/** A card that is yet to be drawn: of average worth, and of no use while looking ahead. Its id sorts last. */
export const BLANK: SpellCard = {
  id: '~',
  name: { en: '', ko: '', 'zh-Hant': '' },
  picture: '',
  type: 'trap',
  speed: 2,
  effects: [{ type: 'activated', answers: 'trap', steps: [] }],
};
const BLANK_WORTH = 800;

/** The last points of life are worth more than the first. */
export function lifeWorth(life: number): number {
  return life <= 0 ? -4000 : 0.1 * life + 22 * Math.sqrt(life);
}

export function bodyWorth(atk: number, def: number): number {
  const strength = Math.max(0.85 * atk + 0.15 * def, 0.7 * def);
  return 350 + 0.45 * strength + 0.9 * Math.max(0, strength - 1600);
}

/** How many cards an amount that counts once for each is expected to find. */
const timesOf = (per: Selector | undefined): number => (per ? 2 : 1);

function removalWorth({ on }: { on: Subject }, { target }: Chained): number {
  if (on === 'self') return 0;
  const isSweep = typeof on !== 'string';
  if ((isSweep ? on : target)?.zone === 'spells') return isSweep ? 900 : 500;
  return isSweep ? 1900 : 900;
}

/** What a step should bring in at least: a card is kept until it does better than this. */
const STEP_WORTHS: ByVerb<[Chained], number> = {
  destroy: removalWorth,
  banish: removalWorth,
  revive: () => 1200,
  borrow: () => 900,
  reflect: () => 900,
  guard: () => 900,
  toHand: () => 550,
  toFaceDown: ({ on }) => (on === 'self' ? 200 : 550),
  counter: () => 550,
  recruit: () => 550,
  boost: () => 500,
  draw: () => 350,
  search: () => 350,
  call: () => 200,
  fuse: () => 200,
  entomb: () => 100,
  burn: ({ amount, per }) => 0.1 * amount * timesOf(per),
  heal: ({ amount, per }) => 0.1 * amount * timesOf(per),
  mill: () => 0,
  discard: () => 0,
  toAttack: () => 0,
  toDefence: () => 0,
};

/** How often a face-up card's effect may yet work, doubled since a step's worth is its least. */
const RECURRENCES: Record<Happening | 'activated', number> = {
  activated: 2,
  turnStart: 4,
  turnEnd: 4,
  allySummoned: 4,
  foeSummoned: 6,
  attacks: 1,
  attacked: 2,
  damages: 1,
  slays: 1,
  equipped: 0.5,
  trapActivated: 1,
  destroyed: 1,
  buried: 0.7,
  summoned: 0,
  flipped: 0,
  turnStartInGrave: 0,
};

const KEYWORD_WORTHS: Record<Keyword, number> = { piercing: 50, direct: 250, twice: 300, sturdy: 700, warded: 250 };

/** Beyond what it adds to the monsters that are there now. */
function continuousWorth({ gives }: Continuous): number {
  return gives === 'truce' ? 900 : gives === 'bonus' || gives === 'entrance' ? 250 : KEYWORD_WORTHS[gives];
}

function onceWorth(effect: Effect): number {
  if (effect.type === 'continuous') return continuousWorth(effect);
  return effect.steps.reduce((sum, step) => sum + byVerb(STEP_WORTHS, step, effect), 0);
}

/** What a card's effects are still worth, by where it lies. */
interface Worths {
  held: number;
  faceUp: number;
  faceDown: number;
  buried: number;
}

function weigh(card: Card): Worths {
  const worths = { held: 0, faceUp: 0, faceDown: 0, buried: 0 };
  for (const effect of card.effects) {
    const once = onceWorth(effect);
    const when = effect.type === 'triggered' ? effect.when : null;
    if (when === 'turnStartInGrave') worths.buried += 0.4 * once;
    else worths.held += once;
    if (when === 'flipped' || when === 'destroyed' || when === 'buried' || when === 'attacked') worths.faceDown += once;
    if (effect.type !== 'continuous') {
      if (when || card.type === 'monster') worths.faceUp += once * RECURRENCES[when ?? 'activated'];
    } else if (effect.gives === 'bonus') worths.faceUp += card.type === 'monster' ? 150 : 0;
    else if (effect.gives !== 'entrance' && (effect.gives !== 'truce' || card.type === 'monster'))
      worths.faceUp += once;
  }
  // What works face up will, once the monster is turned.
  worths.faceDown = Math.max(worths.faceDown, 0.8 * worths.faceUp);
  return worths;
}

const weighed = new WeakMap<Card, Worths>([[BLANK, { held: BLANK_WORTH, faceUp: 0, faceDown: 0, buried: 0 }]]);

export function effectWorths(card: Card): Worths {
  let worths = weighed.get(card);
  if (!worths) weighed.set(card, (worths = weigh(card)));
  return worths;
}

function monsterInHandWorth(options: DuelOptions, card: MonsterCard): number {
  const inPlay = 0.8 * bodyWorth(card.atk, card.def) + 0.7 * effectWorths(card).held;
  return Math.max(300, inPlay - 550 * tributesFor(options, card.level));
}

export function handWorth(options: DuelOptions, card: Card): number {
  return card.type === 'monster' ? monsterInHandWorth(options, card) : effectWorths(card).held;
}
