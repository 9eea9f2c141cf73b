import type { SheetHand } from '$lib/club/sheet';
import { m } from '$lib/paraglide/messages';
import { listed } from '../../app/formats';
import { PAD_GAME, type OpenClub } from '../club';

export function describeHand({ club, pad }: OpenClub, { outcome, countsFor }: SheetHand): string {
  const names = countsFor.map((handle) => club.nameOf(handle));
  if (outcome.game === PAD_GAME.id) return pad.describe(outcome, names);
  const winners = names.filter((_, seat) => outcome.results[seat] === 'won');
  return winners.length > 0 ? m.pad_won_by({ names: listed(winners) }) : m.history_drawn();
}
