import type { DuelTypes } from '$lib/games/duel/duel';
import { PRESETS } from '$lib/games/duel/presets';
import { m } from '$lib/paraglide/messages';
import type { GameUi } from '../game-ui';
import { duelChoices, lengthName, LENGTHS } from './choices';
import DuelTile from './DuelTile.svelte';

const DOOR_COLOUR = '#b9b6ff';

export const duelUi: GameUi<DuelTypes> = {
  id: 'duel',
  name: m.duel,
  icon: 'sword',
  Tile: DuelTile,
  doors: [
    { address: '#/duel', icon: 'sword', label: m.duel_modes, colour: DOOR_COLOUR },
    { address: '#/decks', icon: 'deck', label: m.decks, colour: DOOR_COLOUR },
  ],
  play: { label: m.play_duel, start: async () => (await import('./start')).playAsChosen() },
  again: async (ended) => (await import('./modes')).again(ended),
  count: async (hand, profileId) => (await import('./modes')).count(hand, profileId),
  challenge: { label: m.room_challenge_duel, costOfLeaving: m.room_leave_duel_text },
  lengths: LENGTHS,
  lengthName,
  usual() {
    const { preset, length, level } = duelChoices();
    return { options: PRESETS[preset], length, level };
  },
  load: {
    screen: async () => (await import('./board/screen')).screen,
    ruleBook: async () => (await import('./house-rules')).duelBook,
    rulesText: async () => (await import('./rules-page')).writeRules,
    coach: async () => (await import('./coach')).coach,
    history: async () => (await import('./history')).gameHistory,
    openCards: async () => (await import('./open-cards')).openCards,
    entries: async () => (await import('./decks/entry')).entries,
    course: async () => (await import('./learn/lessons')).course,
    teaching: async () => (await import('./learn/teaching')).teaching,
  },
};
