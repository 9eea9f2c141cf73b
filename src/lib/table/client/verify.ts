import { hexToBytes } from '@noble/hashes/utils.js';
import type { Game } from '$lib/games/game';
import { makeRecord, RECORD_VERSION, type GameRecord } from '$lib/records/record';
import type { Context } from '../context';
import { Hand } from '../hand';
import { offerFor, type MatchData, type Offer } from '../store/match-data';
import { type Opening, statementOf, termsOf } from '../opening';
import type { Reveal } from '../protocol';
import { canonicalJson, digest, fingerprint } from '$lib/core/digest';
import { Secret } from '../sealing';
import type { HandResult } from '../table';

type Judge = Pick<Context, 'game' | 'matchData' | 'mesh'>;

export interface Verdict {
  result: HandResult;
  /** The hand replayed to its end. Null if the reveal is no legal game with these scores. */
  hand: Hand | null;
}

/** Replays a reveal against the commitment, this device's own bytes and entries, and every view it was shown. */
export function verify(judge: Judge, opening: Opening, reveal: Reveal): Verdict {
  const { game, matchData } = judge;
  const { options } = matchData.setup;
  const { scores, played, dealt, moves } = reveal;
  const { hand, matchesViews } = replayShown(game, matchData, reveal);
  const deal = game.parseDeal(options, dealt);
  const record: GameRecord =
    hand && deal.ok
      ? makeRecord(game, options, deal.value, hand.texts)
      : { ...dealt, version: RECORD_VERSION, game: game.id, rules: options, moves };
  const fairness =
    hand && deal.ok && matchesViews ? judgeDeal(judge, opening, reveal, game.writeDeal(deal.value)) : 'failed';
  return { hand, result: { scores, played, record, fairness } };
}

function replayShown(game: Game, matchData: MatchData, reveal: Reveal): { hand: Hand | null; matchesViews: boolean } {
  const { entries, dealt, moves, given, scores, played, nextDealer, resting } = reveal;
  const started = Hand.replay(game, matchData.setup.options, { entries, dealt, moves: moves.slice(0, given) });
  if (!started.ok) return { hand: null, matchesViews: false };
  const hand = started.value;
  const { trail } = matchData.seen;
  const confirmed = (): number =>
    trail.filter(([step, viewer, shown]) => step === hand.step && digest(hand.view(viewer)) === shown).length;
  let matches = confirmed();
  for (const text of moves.slice(given)) {
    if (hand.playText(text)) return { hand: null, matchesViews: false };
    matches += confirmed();
  }
  const sameEnd = canonicalJson(hand.end) === canonicalJson({ scores, played, nextDealer, resting });
  return { hand: sameEnd ? hand : null, matchesViews: matches === trail.length };
}

/** `dealt` is the revealed deal as this release writes it, which an earlier one may have spelled otherwise. */
function judgeDeal(judge: Judge, opening: Opening, reveal: Reveal, dealt: Reveal['dealt']): HandResult['fairness'] {
  const { game, matchData } = judge;
  const { options } = matchData.setup;
  const secret = new Secret(hexToBytes(reveal.secret));
  if (secret.commitment(reveal.entries) !== opening.hash) return 'failed';
  if (opening.preset) return 'unchecked';

  const offer = offerFor(matchData, opening);
  const isOwnShuffle = offer?.asker === matchData.device;
  // No other device has had a hand in it, and a deal made under an older release may not come out the same today.
  if (isOwnShuffle && opening.voters.length === 1) return 'verified';

  const seated = opening.members.slice(0, game.seats(options));
  const entries = seated.map((_member, seat) => game.parseEntry(options, reveal.entries[seat], seat));
  const legal = entries.flatMap((entry) => (entry.ok ? [entry.value] : []));
  if (legal.length < seated.length) return 'failed';
  const random = secret.shuffler(opening.bytes.map(([, bytes]) => bytes));
  const shuffled = game.writeDeal(game.deal(options, legal, opening.dealer, random, opening.resting));
  // A deal that version 1 saved lacks the fields that a game has gained since.
  const fields = Object.keys(opening.proof ? { ...shuffled, ...dealt } : reveal.dealt);
  if (fields.some((field) => canonicalJson(shuffled[field]) !== canonicalJson(dealt[field]))) return 'failed';

  // Bytes under any other name are the host's own, which it could have chosen after seeing the rest.
  const givers = opening.bytes.map(([device]) => device);
  const guests = new Set(seated.map(({ device }) => device).filter((device) => device !== opening.voters[0]));
  if (!givers.every((device) => guests.delete(device))) return 'failed';

  if (!isSignedByAll(judge, opening, offer)) return 'failed';
  if (isOwnShuffle) return 'verified';
  const used = opening.bytes.find(([device]) => device === matchData.device);
  if (!offer || !used) return 'unchecked';
  const ownEntriesUsed = seated.every(
    ({ id, device }, seat) =>
      device !== matchData.device ||
      !Object.hasOwn(matchData.entries, id) ||
      canonicalJson(matchData.entries[id]) === canonicalJson(legal[seat]),
  );
  if (used[1] !== offer.bytes || offer.asker !== opening.voters[0] || !ownEntriesUsed) return 'failed';
  return offer.isRetry || !keepsPledges(opening) ? 'interrupted' : 'verified';
}

/** An opening without signatures is from version 1, unless this device itself signed for it. */
function isSignedByAll({ matchData, mesh }: Judge, opening: Opening, offer: Offer | undefined): boolean {
  const { proof, deal, hash } = opening;
  if (!proof) return offer?.terms === undefined;
  const terms = termsOf(opening, proof.pledges);
  return opening.bytes.every(([device, bytes], index) =>
    mesh.isSigned(statementOf(matchData.setup.id, { deal, hash, terms }, bytes), proof.signatures[index] ?? '', device),
  );
}

/** Bytes that were left out or changed, once the others were known, give another deal to choose. */
function keepsPledges({ bytes, proof }: Opening): boolean {
  if (!proof) return true;
  const given = new Map(bytes.map(([device, own]) => [device, fingerprint(own)]));
  const pledged = new Map(proof.pledges);
  return pledged.size === given.size && proof.pledges.every(([device, pledge]) => given.get(device) === pledge);
}
