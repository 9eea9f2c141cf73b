import type { Component, Snippet } from 'svelte';
import type { GameTypes } from '$lib/games/game';
import type { PlayedHand } from '$lib/records/played-hand';
import type { Drafted } from '$lib/room/drafted-game';
import type { TableSnapshot } from '$lib/table/table';
import type { PadUi } from '../club/pad/pad-ui';
import type { Coach } from '../coach/coach';
import type { GameHistory } from '../history/game-history';
import type { RuleBook } from '../house/book';
import type { IconName } from '../kit/icons';
import type { Course } from '../learn/lesson';
import type { Primer } from '../learn/primer';
import type { Teaching } from '../learn/teaching';
import type { OpenCards } from '../replay/open-cards';
import type { RulesText } from '../rules/rules-text';
import type { GameScreen } from '../table/game-screen';

type Words = () => string;

export interface DraftProps {
  seed: string;
  own: Drafted;
  /** How far the other player has come, in words. */
  other: string;
  onchange: (drafted: Drafted) => void;
  onleave: () => void;
  corner: Snippet;
}

/** What a player brings to a game, such as a deck. */
export interface Entries {
  /** Under these checked options. */
  entryFor(options: unknown): Promise<unknown>;
  /** Lets the player change what `entryFor` will give. */
  EntryPicker: Component<{ options: unknown }>;
  /** For a game with a draft: its rules, and where two in a room pick. */
  draft?: { options: unknown; Screen: Component<DraftProps> };
}

/** A way from home to another page. */
export interface Door {
  address: string;
  icon: IconName;
  label: Words;
  colour?: string;
}

/** All that the screens know of a game. It loads with the app, so whatever is large is behind `load`. */
export interface GameUi<T extends GameTypes = GameTypes> {
  id: string;
  name: Words;
  icon: IconName;
  /** The game's place at home, and its other pages there. */
  Tile: Component<{ onsetup: () => void }>;
  doors: readonly Door[];
  /** The match against bots that the tile starts, as last chosen. */
  play: { label: Words; start(): Promise<void> };
  /** Starts another like the one that has ended, where the same options and bots are not enough. */
  again?(ended: TableSnapshot): Promise<void>;
  /** Counts a hand that was played on this device alone toward the game's own progress. It may come twice. */
  count?(hand: PlayedHand, profileId: string): Promise<void>;
  /** For a game of two that one member of a room challenges another to. Any other is played at a table. */
  challenge?: { label: Words; costOfLeaving: Words };
  lengths: readonly (number | null)[];
  lengthName(length: number | null): string;
  /** The preset's options, the size of table, the length and the level that this player last chose against bots. */
  usual(): { options: T['options']; size?: string | null; length: number | null; level: string };
  load: {
    screen(): Promise<GameScreen<T>>;
    ruleBook(): Promise<RuleBook>;
    rulesText(): Promise<(options: T['options']) => RulesText>;
    coach(): Promise<Coach<T['view']>>;
    history(): Promise<GameHistory>;
    openCards(): Promise<OpenCards<T>>;
    /** For a game that a club keeps the score of. */
    pad?(): Promise<PadUi>;
    entries?(): Promise<Entries>;
    /** The game in a minute, under these checked options. */
    primer?(): Promise<Primer<T['options']>>;
    course?(): Promise<Course>;
    teaching?(): Promise<Teaching<T['view']>>;
  };
}
