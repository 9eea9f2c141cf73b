import { chainedEffect, isFusion, type Card } from '$lib/games/duel/card';
import type { Step } from '$lib/games/duel/effects/effect';
import { cardIn } from '$lib/games/duel/pool';
import type { DuelView } from '$lib/games/duel/view';
import { m } from '$lib/paraglide/messages';
import { cardName, materialNames } from '../card/card-text';
import type { Casting } from './casting';

/** A question that is answered with a card. */
export interface Asking {
  title: string;
  note: string;
  /** What answering does. */
  action: string;
  /** The card that it is about, until one is picked. */
  about: Card | null;
}

type Words = [title: () => string, action: () => string];

const DISCARDING: Words = [m.duel_choose_discard, m.duel_discard];
const TARGETING: Words = [m.duel_choose_target, m.duel_choose];
const TRIBUTING: Words = [() => m.duel_choose_tributes({ count: 1 }), m.duel_choose];
const PICKS: Partial<Record<Step['do'], Words>> = {
  search: [m.duel_choose_from_deck, m.duel_take_into_hand],
  recruit: [m.duel_choose_recruit, m.duel_special_summon],
  call: [m.duel_choose_call, m.duel_special_summon],
  entomb: [m.duel_choose_from_deck, m.duel_send_to_grave],
  fuse: [m.duel_choose_fusion, m.duel_choose],
};

function askingForMaterial(fusion: Card, paid: number): Asking {
  const count = isFusion(fusion) ? fusion.materials.length : 0;
  return {
    title: m.duel_choose_material({ number: paid + 1, count }),
    note: materialNames(fusion)[paid] ?? '',
    action: paid + 1 === count ? m.duel_fusion_summon() : m.duel_use_as_material(),
    about: fusion,
  };
}

/** Puts a question of cost, target, pick or discard into words. */
export function askingOf(view: DuelView, { question, chain, fusing }: Casting['asked'] = view): Asking {
  if (fusing) return askingForMaterial(cardIn(view, fusing.card), fusing.paid);
  const link = chain.at(-1);
  const about = link ? cardIn(view, link.card) : null;
  const effect = link && about ? chainedEffect(about, link.effect) : null;
  let words = DISCARDING;
  if (question === 'target') words = TARGETING;
  else if (question === 'cost' && effect?.cost?.pay === 'tribute') words = TRIBUTING;
  else if (question === 'pick' && link && effect) words = PICKS[effect.steps[link.step].do] ?? DISCARDING;
  const note = about ? cardName(about) : m.duel_hand_limit({ limit: view.options.handLimit });
  return { title: words[0](), note, action: words[1](), about };
}
