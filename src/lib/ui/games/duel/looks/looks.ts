import type { Stage } from '$lib/bots/duel/campaign/campaign';
import type { Card } from '$lib/games/duel/card';
import { cardIn } from '$lib/games/duel/pool';
import { m } from '$lib/paraglide/messages';
import { profile } from '$lib/ui/app/profile.svelte';
import { beatenStages } from '../campaign/standing';
import { CHAPTER_WORDS } from '../campaign/words';
import { cardName } from '../card/card-text';
import { duelChoices } from '../choices';

export const LOOK_KINDS = ['mat', 'back', 'title'] as const;
export type LookKind = (typeof LOOK_KINDS)[number];

/** The Duel's own, the felt or card back that is chosen in the settings, or what an opponent gave. */
export type Look = 'usual' | 'table' | Stage;

export const KIND_NAMES = { mat: m.looks_mat, back: m.looks_back, title: m.looks_title };

export const emblemOf = ({ emblem }: Stage): Card => cardIn({ foreign: [] }, emblem);
const idOf = (look: Look): string => (typeof look === 'string' ? look : look.id);

/** Backs and mats come in turn, and a chapter ends in its title. */
export function rewardsOf({ number, endsChapter }: Stage): LookKind[] {
  return [number % 2 ? 'back' : 'mat', ...(endsChapter ? (['title'] as const) : [])];
}

export function ownedLooks(kind: LookKind): Look[] {
  const free: Look[] = kind === 'title' ? ['usual'] : ['usual', 'table'];
  return [...free, ...beatenStages().filter((stage) => rewardsOf(stage).includes(kind))];
}

export function chosenLook(kind: LookKind): Look {
  const chosen = duelChoices()[kind];
  return ownedLooks(kind).find((look) => idOf(look) === chosen) ?? 'usual';
}

export function wear(kind: LookKind, look: Look): void {
  profile.amend('duel', { [kind]: idOf(look) });
}

export function lookName(kind: LookKind, look: Look): string {
  if (look === 'usual') return kind === 'title' ? m.looks_no_title() : m.looks_usual();
  if (look === 'table') return m.looks_table();
  return kind === 'title' ? CHAPTER_WORDS[look.chapter].title() : cardName(emblemOf(look));
}

export function chosenTitle(): string | undefined {
  const look = chosenLook('title');
  return look === 'usual' ? undefined : lookName('title', look);
}
