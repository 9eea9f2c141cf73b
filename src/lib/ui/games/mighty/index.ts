import type { MightyTypes } from '$lib/games/mighty/mighty';
import { PRESETS } from '$lib/games/mighty/presets';
import { m } from '$lib/paraglide/messages';
import type { GameUi } from '../game-ui';
import { lengthName, MATCH_LENGTHS, mightyChoices, playMighty } from './choices';
import MightyTile from './MightyTile.svelte';

export const mightyUi: GameUi<MightyTypes> = {
  id: 'mighty',
  name: m.mighty,
  icon: 'hand',
  Tile: MightyTile,
  doors: [
    { address: '#/daily', icon: 'calendar', label: m.daily_deals },
    { address: '#/practice', icon: 'target', label: m.practice },
    { address: '#/pad', icon: 'sheet', label: m.home_pad, colour: '#7be3b0' },
    { address: '#/clubs', icon: 'crown', label: m.home_clubs, colour: '#7be3b0' },
  ],
  play: { label: m.play_mighty, start: playMighty },
  lengths: MATCH_LENGTHS,
  lengthName,
  usual() {
    const { preset, ...chosen } = mightyChoices();
    return { options: PRESETS[preset], ...chosen };
  },
  load: {
    screen: async () => (await import('./board/screen')).screen,
    ruleBook: async () => (await import('./rules/book')).mightyBook,
    rulesText: async () => (await import('./rules/page')).writeRules,
    coach: async () => (await import('./coach/coach')).coach,
    history: async () => (await import('./history')).gameHistory,
    pad: async () => (await import('./pad/pad')).pad,
    openCards: async () => (await import('./open-cards')).openCards,
    primer: async () => (await import('./learn/primer')).primer,
    course: async () => (await import('./learn/lessons')).course,
    teaching: async () => (await import('./learn/teaching')).teaching,
  },
};
