import type { Problem } from '$lib/core/problem';
import type { DeviceId, Mesh } from '$lib/net/mesh';
import type { Game } from '$lib/games/game';
import type { MeshServices } from '$lib/net/link/link-mesh';
import type { Player } from '$lib/records/played-hand';
import type { SavedMatch, TableServices } from '$lib/table/table';
import type { RoomMessage } from './protocol';
import type { Present } from './roster';
import type { SavedRoom } from './saved-room';

/** The world as a room sees it. */
export interface RoomServices extends MeshServices, Pick<TableServices, 'store' | 'bot'> {
  saveRoom(room: SavedRoom): Promise<void>;
  /** Null if the store has no such match. */
  loadMatch(id: string): Promise<SavedMatch | null>;
  loadGame(id: string): Promise<Game | null>;
  /** What this device's player brings to a game, such as a deck. Undefined for the game's default. */
  entryFor(game: string, options: unknown): Promise<unknown>;
  /** The level of a bot that replaces someone who does not play again. */
  botLevel: string;
  /** The name and avatar of a table's first bot, its second, and so on from 0. */
  nameBot(index: number): Pick<Player, 'name' | 'avatar'>;
}

/** What the parts of a room share. */
export interface Context {
  readonly services: RoomServices;
  readonly mesh: Mesh;
  readonly self: DeviceId;
  /** Everyone who is here, this device too, the member in charge first. */
  present(): Present[];
  send(to: DeviceId, message: RoomMessage): void;
  /** Tells the player why something did not happen. */
  report(problem: Problem): void;
  changed(): void;
}
