import type { Game } from '$lib/games/game';
import type { Epoch } from './epoch';
import { Hand } from './hand';
import { EMPTY_LOG, unsealLog, unsealStart, type Log } from './log';
import type { Opening } from './opening';
import type { Copy } from './protocol';
import type { Secret } from './sealing';

/** What a host starts its epoch with. */
export interface Term {
  opening: Opening;
  epoch: Epoch;
  secret: Secret;
  log: Log;
  hand: Hand;
}

/** Null if the secret is not the opening's, or the copy is damaged. */
export function openTerm(
  game: Game,
  options: unknown,
  { opening, epoch, secret }: Pick<Term, 'opening' | 'epoch' | 'secret'>,
  copy: Copy | null,
): Term | null {
  const start = opening.sealed && unsealStart(secret, opening.sealed.start);
  const log = copy ? unsealLog(secret, copy.sealed) : EMPTY_LOG;
  if (!start || !log || secret.commitment(start.entries) !== opening.hash) return null;
  const hand = Hand.replay(game, options, start, log.moves);
  return hand.ok ? { opening, epoch, secret, log, hand: hand.value } : null;
}
