import { hexToBytes } from '@noble/hashes/utils.js';
import type { Game } from '$lib/games/game';
import { makeRecord, RECORD_VERSION, type GameRecord } from '$lib/records/record';
import { Hand } from './hand';
import { offerFor, type Memory } from './memory';
import type { Opening } from './opening';
import type { Reveal } from './protocol';
import { canonicalJson, digest, Secret } from './sealing';
import type { HandResult } from './table';

export interface Verdict {
  result: HandResult;
  /** The hand replayed to its end. Null if the reveal is no legal game with these scores. */
  hand: Hand | null;
}

/** Replays a reveal against the commitment, this device's own bytes and entries, and every view it was shown. */
export function verify(game: Game, memory: Memory, opening: Opening, reveal: Reveal): Verdict {
  const { options } = memory.setup;
  const { scores, played, dealt, moves } = reveal;
  const { hand, matchesViews } = replayShown(game, memory, reveal);
  const deal = game.parseDeal(options, dealt);
  const record: GameRecord =
    hand && deal.ok
      ? makeRecord(game, options, deal.value, hand.texts)
      : { ...dealt, version: RECORD_VERSION, game: game.id, rules: options, moves };
  const fairness = hand && matchesViews ? judgeDeal(game, memory, opening, reveal) : 'failed';
  return { hand, result: { scores, played, record, fairness } };
}

function replayShown(game: Game, memory: Memory, reveal: Reveal): { hand: Hand | null; matchesViews: boolean } {
  const { entries, dealt, moves, given, scores, played, nextDealer } = reveal;
  const started = Hand.replay(game, memory.setup.options, { entries, dealt, moves: moves.slice(0, given) });
  if (!started.ok) return { hand: null, matchesViews: false };
  const hand = started.value;
  const { trail } = memory.seen;
  const confirmed = (): number =>
    trail.filter(([step, viewer, shown]) => step === hand.step && digest(hand.view(viewer)) === shown).length;
  let matches = confirmed();
  for (const text of moves.slice(given)) {
    if (hand.playText(text)) return { hand: null, matchesViews: false };
    matches += confirmed();
  }
  const sameEnd = canonicalJson(hand.end) === canonicalJson({ scores, played, nextDealer });
  return { hand: sameEnd ? hand : null, matchesViews: matches === trail.length };
}

function judgeDeal(game: Game, memory: Memory, opening: Opening, reveal: Reveal): HandResult['fairness'] {
  const { options } = memory.setup;
  const secret = new Secret(hexToBytes(reveal.secret));
  if (secret.commitment(reveal.entries) !== opening.hash) return 'failed';
  if (opening.preset) return 'unchecked';

  const seated = opening.members.slice(0, game.seats);
  const entries = seated.map((_member, seat) => game.parseEntry(options, reveal.entries[seat]));
  const legal = entries.flatMap((entry) => (entry.ok ? [entry.value] : []));
  if (legal.length < seated.length) return 'failed';
  const random = secret.shuffler(opening.bytes.map(([, bytes]) => bytes));
  const shuffled = game.writeDeal(game.deal(options, legal, opening.dealer, random));
  if (canonicalJson(shuffled) !== canonicalJson(reveal.dealt)) return 'failed';

  // Bytes under any other name are the host's own, which it could have chosen after seeing the rest.
  const givers = opening.bytes.map(([device]) => device);
  const guests = new Set(seated.map(({ device }) => device).filter((device) => device !== opening.voters[0]));
  if (!givers.every((device) => guests.delete(device))) return 'failed';

  const offer = offerFor(memory, opening);
  if (offer?.asker === memory.device) return 'verified';
  const used = opening.bytes.find(([device]) => device === memory.device);
  if (!offer || !used) return 'unchecked';
  const ownEntriesUsed = seated.every(
    ({ id, device }, seat) =>
      device !== memory.device ||
      !Object.hasOwn(memory.entries, id) ||
      canonicalJson(memory.entries[id]) === canonicalJson(legal[seat]),
  );
  return used[1] === offer.bytes && offer.asker === opening.voters[0] && ownEntriesUsed ? 'verified' : 'failed';
}
