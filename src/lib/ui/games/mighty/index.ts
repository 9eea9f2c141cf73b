import { SEATS } from '$lib/games/mighty/cards';
import type { MightyTypes } from '$lib/games/mighty/mighty';
import { PRESETS } from '$lib/games/mighty/presets';
import { m } from '$lib/paraglide/messages';
import { profile } from '$lib/ui/app/profile.svelte';
import type { GameUi } from '../game-ui';
import { lengthName, MATCH_LENGTHS, playMighty, readChoices } from './choices';
import MightyTile from './MightyTile.svelte';

export const mightyUi: GameUi<MightyTypes> = {
  id: 'mighty',
  name: m.mighty,
  icon: 'hand',
  Tile: MightyTile,
  play: { label: m.play_mighty, start: playMighty },
  seats: SEATS,
  lengths: MATCH_LENGTHS,
  lengthName,
  usual() {
    const { preset, length, level } = readChoices(profile.settings.choices.mighty);
    return { options: PRESETS[preset], length, level };
  },
  load: {
    screen: async () => (await import('./board/screen')).screen,
    ruleBook: async () => (await import('./house-rules')).mightyBook,
    rulesText: async () => (await import('./rules-page')).writeRules,
    coach: async () => (await import('./coach/coach')).coach,
    history: async () => (await import('./history')).gameHistory,
    openCards: async () => (await import('./open-cards')).openCards,
    course: async () => (await import('./learn/lessons')).course,
    teaching: async () => (await import('./learn/teaching')).teaching,
  },
};
