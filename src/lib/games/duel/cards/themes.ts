import type { Card } from '../card';
import type { Kind } from '../effects/selector';
import { FUSION_MONSTERS } from './fusions';
import { BURN_CARDS } from './themes/burn';
import { CONTROL_CARDS } from './themes/control';
import { EQUIPMENT_CARDS } from './themes/equipment';
import { FUSION_CARDS } from './themes/fusion';
import { GRAVEYARD_CARDS } from './themes/graveyard';
import { SWARM_CARDS } from './themes/swarm';

export const THEME_IDS = ['swarm', 'graveyard', 'burn', 'equipment', 'control', 'fusion'] as const;
export type ThemeId = (typeof THEME_IDS)[number];

export interface Theme {
  /** Every monster of this kind belongs to the theme, plain and fusion monsters too. */
  kind: Kind;
  /** The id of the monster that its decks build toward. */
  boss: string;
  cards: readonly Card[];
}

export const THEMES: Record<ThemeId, Theme> = {
  swarm: { kind: 'wild', boss: 'hive-empress', cards: SWARM_CARDS },
  graveyard: { kind: 'dusk', boss: 'barrow-king', cards: GRAVEYARD_CARDS },
  burn: { kind: 'flame', boss: 'caldera-titan', cards: BURN_CARDS },
  equipment: { kind: 'steel', boss: 'adamant-warlord', cards: EQUIPMENT_CARDS },
  control: { kind: 'tide', boss: 'trench-leviathan', cards: CONTROL_CARDS },
  fusion: { kind: 'star', boss: 'eclipse-sovereign', cards: [...FUSION_CARDS, ...FUSION_MONSTERS] },
};

const BY_KIND = new Map(THEME_IDS.map((theme) => [THEMES[theme].kind, theme]));
const BY_ID = new Map(THEME_IDS.flatMap((theme) => THEMES[theme].cards.map(({ id }) => [id, theme] as const)));

/** Null for a spell or trap that suits any deck. */
export function themeOf(card: Card): ThemeId | null {
  return (card.type === 'monster' ? card.kind && BY_KIND.get(card.kind) : BY_ID.get(card.id)) ?? null;
}
