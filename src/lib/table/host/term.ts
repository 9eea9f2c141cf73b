import { hexToBytes } from '@noble/hashes/utils.js';
import type { Context } from '../context';
import type { Epoch } from '../consensus/epoch';
import { Hand } from '../hand';
import { EMPTY_LOG, unsealLog, unsealStart, type Log } from '../log';
import type { Opening } from '../opening';
import type { Copy } from '../protocol';
import { Secret } from '../sealing';

/** What a host starts its epoch with. */
export interface Term {
  opening: Opening;
  epoch: Epoch;
  secret: Secret;
  log: Log;
  hand: Hand;
}

export type Opener = Pick<Context, 'game' | 'matchData' | 'mesh' | 'vault'>;

/** Null if the secret is not the opening's, or the copy is damaged. */
export function openTerm(
  { game, matchData, vault }: Opener,
  { opening, epoch, secret }: Pick<Term, 'opening' | 'epoch' | 'secret'>,
  copy: Copy | null,
): Term | null {
  const start = opening.sealed && unsealStart(vault, secret, opening.sealed.start);
  const log = copy ? unsealLog(vault, secret, copy.sealed) : EMPTY_LOG;
  if (!start || !log || secret.commitment(start.entries) !== opening.hash) return null;
  const hand = Hand.replay(game, matchData.setup.options, start, log.moves);
  return hand.ok ? { opening, epoch, secret, log, hand: hand.value } : null;
}

export function ownShare({ mesh }: Opener, { sealed, voters }: Opening): Uint8Array | null {
  return mesh.unseal(hexToBytes(sealed?.shares[voters.indexOf(mesh.self)] ?? ''));
}

/** A lone voter needs nothing but its own store to host again. */
export function openLoneTerm(opener: Opener, opening: Opening, epoch: Epoch): Term | null {
  const share = ownShare(opener, opening);
  return share && openTerm(opener, { opening, epoch, secret: new Secret(share) }, opener.matchData.copy);
}
