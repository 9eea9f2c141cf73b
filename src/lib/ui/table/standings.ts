import type { Player } from '$lib/records/played-hand';
import type { SheetRow } from '$lib/table/table';

export function totalOf(sheet: readonly SheetRow[], player: Player): number {
  return sheet.reduce((sum, row) => sum + (Object.hasOwn(row, player.id) ? row[player.id] : 0), 0);
}

/** Everyone who has the highest total. */
export function leadersOf<Someone extends Player>(sheet: readonly SheetRow[], players: readonly Someone[]): Someone[] {
  const best = Math.max(...players.map((player) => totalOf(sheet, player)));
  return players.filter((player) => totalOf(sheet, player) === best);
}
