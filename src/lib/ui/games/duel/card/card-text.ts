import { attaches, isFusion, isPlain, type Card, type SpellCard } from '$lib/games/duel/card';
import { m } from '$lib/paraglide/messages';
import { getLocale } from '$lib/paraglide/runtime';
import { Subjects, describeContinuous, describeSteps, describeTerms } from './effect-words';
import { KIND_NAMES, describeFilter } from './selector-words';

const joined = (sentences: string[]): string => sentences.join(getLocale() === 'zh-Hant' ? '' : ' ');

function describeStay({ duration }: SpellCard): string[] {
  if (typeof duration === 'number') return [m.card_for_turns({ count: duration })];
  if (duration === 'lasting') return [m.card_lasting()];
  return duration === 'linked' ? [m.card_linked()] : [];
}

/** What one of a card's effects does, by its index. */
export function effectText(card: Card, index: number): string {
  const effect = card.effects[index];
  if (!effect) return '';
  if (effect.type === 'continuous') return joined(describeContinuous(effect, new Subjects(card)));
  const subjects = new Subjects(card, effect.target);
  const sentences = describeSteps(card, effect, subjects);
  if (card.type !== 'monster' && index === 0) {
    if (card.duration === 'equipped') sentences.push(m.card_equip(subjects.name('target')));
    sentences.push(...describeStay(card));
  }
  return joined([...sentences, ...describeTerms(effect, subjects)]);
}

/** What a fusion monster is made of, one name or description for each material. */
export function materialNames(card: Card): string[] {
  return isFusion(card) ? card.materials.map((material) => describeFilter(material, m.card_monster)) : [];
}

/** All that a card does, generated from its data: a line for its materials, and one for each effect. */
export function cardLines(card: Card): string[] {
  return [
    ...(isFusion(card) ? [m.card_materials({ materials: materialNames(card).join(' + ') })] : []),
    ...card.effects.map((_, index) => effectText(card, index)),
    ...(attaches(card) ? [m.card_attached()] : []),
  ].filter((line) => line !== '');
}

/** Empty for a plain monster. */
export function cardText(card: Card): string {
  return joined(cardLines(card));
}

export function cardName(card: Card): string {
  return card.name[getLocale()];
}

/** "Wild · level 5 · plain monster", or "Counter trap · speed 3". */
export function typeLine(card: Card): string {
  if (card.type === 'monster') {
    const sort = isFusion(card) ? m.duel_fusion_monster : isPlain(card) ? m.duel_plain_monster : m.duel_ability_monster;
    return [card.kind && KIND_NAMES[card.kind](), m.duel_level({ level: card.level }), sort()]
      .filter(Boolean)
      .join(' · ');
  }
  const sorts =
    card.type === 'spell' ? [m.duel_spell, m.duel_quick_spell] : [m.duel_trap, m.duel_trap, m.duel_counter_trap];
  return `${sorts[card.speed - 1]()} · ${m.duel_speed({ speed: card.speed })}`;
}

/** A card in one phrase, for a screen reader. */
export function cardLabel(card: Card): string {
  const stats = card.type === 'monster' ? [`ATK ${card.atk}`, `DEF ${card.def}`] : [];
  return [cardName(card), typeLine(card), ...stats].join(', ');
}
