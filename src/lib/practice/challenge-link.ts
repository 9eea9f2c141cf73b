import * as v from 'valibot';
import { DEFLATE } from '$lib/core/deflate';
import { digest } from '$lib/core/digest';
import { decodeLink, encodeLink, type LinkFormat } from '$lib/core/link-code';
import { accept, refuse, wholeNumber, type Checked } from '$lib/core/problem';
import type { Seat } from '$lib/games/game';
import { dealsOfDay, loadScorer } from '$lib/games/registry';
import type { SetDeal } from '$lib/games/set-deal';
import { makeRecord, type GameRecord } from '$lib/records/record';
import { replay } from '$lib/records/replay';
import { isDay } from './calendar';
import { dailySetId, type DealSet, type Line, type Rival } from './sets';

export const MOST_HANDS = 20;

const CHALLENGE_LINK: LinkFormat = {
  version: 1,
  compression: DEFLATE,
  mostBytes: 100_000,
  problems: { damaged: 'problem_link_broken', newer: 'problem_link_newer', tooLarge: 'problem_challenge_too_large' },
};

const linkSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(64)),
  avatar: v.pipe(v.string(), v.maxLength(64)),
  /** Of daily deals. */
  day: v.optional(v.string()),
  hands: v.pipe(v.array(v.looseObject({ seat: wholeNumber(0, 255), helped: v.boolean() })), v.minLength(1)),
});

/** A finished record, with the seat that played it. */
export type SentHand = GameRecord & { seat: Seat; helped: boolean };

/** Some deals, and how one player played them. */
export interface Challenge {
  set: DealSet;
  rival: Rival;
}

/** The rules are left out of a set's name, since a later release may spell them with more options. */
const cardsOf = (deals: SetDeal[]): string => digest(deals.map((deal) => ({ ...deal, rules: undefined, moves: [] })));

export function makeChallengeCode(from: Pick<Rival, 'name' | 'avatar'>, hands: SentHand[], day?: string): string {
  return encodeLink(CHALLENGE_LINK, { name: from.name, avatar: from.avatar, day, hands });
}

/** A score is never taken from the link: the record is played out. */
async function openHand(hand: { seat: Seat; helped: boolean }, number: number): Promise<Checked<[SetDeal, Line]>> {
  const replayed = await replay(hand);
  if (!replayed.ok) return replayed.at === undefined ? replayed : refuse('problem_challenge_hand', { number });
  const { game, options, deal, state } = replayed.value;
  if (!(await loadScorer(game.id))) return refuse('problem_challenge_game');
  const score = game.outcome(state)?.scores.at(hand.seat);
  if (score === undefined) return refuse('problem_challenge_hand', { number });
  const { moves } = v.parse(v.object({ moves: v.array(v.string()) }), hand);
  return accept([
    { ...makeRecord(game, options, deal, []), seat: hand.seat },
    { moves, score, helped: hand.helped },
  ]);
}

export async function openChallenge(code: string): Promise<Checked<Challenge>> {
  if (code.length > CHALLENGE_LINK.mostBytes) return refuse('problem_challenge_too_large');
  const link = decodeLink(CHALLENGE_LINK, linkSchema, code.replace(/\s/g, ''));
  if (!link.ok) return link;
  const { name, avatar, day, hands } = link.value;
  if (hands.length > MOST_HANDS) return refuse('problem_challenge_too_large');
  const deals: SetDeal[] = [];
  const lines: Line[] = [];
  for (const [at, hand] of hands.entries()) {
    const opened = await openHand(hand, at + 1);
    if (!opened.ok) return opened;
    deals.push(opened.value[0]);
    lines.push(opened.value[1]);
  }
  const cards = cardsOf(deals);
  const isDaily = day !== undefined && isDay(day) && cardsOf(await dealsOfDay(day)) === cards;
  return accept({
    set: { id: isDaily ? dailySetId(day) : `challenge-${cards}`, deals },
    rival: { name, avatar, lines },
  });
}
