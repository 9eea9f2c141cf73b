import { effectOf, type Card, type MonsterCard, type SpellCard, type Step } from '$lib/games/duel/card';
import { tributesFor, type DuelOptions } from '$lib/games/duel/options';

// What things are worth, read from the cards' data alone. A fair monster on the field is about 1500.

/** A card that is yet to be drawn: of average worth, and of no use while looking ahead. Its id sorts last. */
export const BLANK: SpellCard = {
  id: '~',
  name: { en: '', ko: '', 'zh-Hant': '' },
  picture: '',
  type: 'trap',
  speed: 2,
  trigger: 'trap',
  steps: [],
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

/** What a step should bring in at least: a card is kept until it does better than this. */
function stepWorth(step: Step, removesMonsters: boolean): number {
  switch (step.do) {
    case 'destroy':
    case 'banish':
      if (!removesMonsters) return typeof step.on === 'string' ? 500 : 900;
      return typeof step.on === 'string' ? 900 : 1900;
    case 'revive':
      return 1200;
    case 'borrow':
    case 'reflect':
    case 'guard':
      return 900;
    case 'toHand':
    case 'toFaceDown':
    case 'counter':
    case 'recruit':
      return 550;
    case 'boost':
      return 500;
    case 'draw':
    case 'search':
      return 350;
    case 'burn':
    case 'heal':
      return 0.1 * step.amount;
    default:
      return 0;
  }
}

const effectWorths = new WeakMap<Card, number>();

/** What a spell, a trap or an unspent ability is worth. */
export function effectWorth(card: Card): number {
  if (card === BLANK) return BLANK_WORTH;
  let worth = effectWorths.get(card);
  if (worth === undefined) {
    const { steps, target } = effectOf(card);
    const zoneOf = (step: Step): string | undefined =>
      'on' in step && typeof step.on !== 'string' ? step.on.zone : target?.zone;
    const aura = card.type === 'monster' ? undefined : card.aura;
    worth = aura?.gives === 'truce' ? 900 : aura ? 250 : 0;
    for (const step of steps) worth += stepWorth(step, zoneOf(step) !== 'spells');
    effectWorths.set(card, worth);
  }
  return worth;
}

function monsterInHandWorth(options: DuelOptions, card: MonsterCard): number {
  const inPlay = 0.8 * bodyWorth(card.atk, card.def) + 0.7 * effectWorth(card);
  return Math.max(300, inPlay - 550 * tributesFor(options, card.level));
}

export function handWorth(options: DuelOptions, card: Card): number {
  return card.type === 'monster' ? monsterInHandWorth(options, card) : effectWorth(card);
}
