import type { Move } from '$lib/games/game';
import { JOKER, NO_TRUMP, mightyFor, suitOf, type Trump } from '$lib/games/mighty/cards';
import { KEEP, Kind, PASS, REDEAL, kindOf, numberOf, trumpOf } from '$lib/games/mighty/moves';
import type { View } from '$lib/games/mighty/view';
import type { Random } from '$lib/core/random';
import { bestTrump, expectedPoints } from './hand-value';
import { prospectOf, type Prospect } from './prospect';
import type { Style } from './style';
import { best } from './weigh';

/** Points that a hand loses when a rival has bid the same suit, and so holds many of its trumps. */
export const SHARED_SUIT = 1;
/** What a declarer's side takes on average, and how far that is above a contested bid. */
const USUAL_POINTS = 14.5;
const USUAL_MARGIN = 0.8;
/** Passing before any bid mostly ends in defending, or in a deal that nobody plays. So the first bid is bolder. */
const SILENT_PASS = -1.5;
export const OPENING_DARING = 0.1;
/** The score that a run must promise, to be worth more than a fresh deal. */
export const RUN_THRESHOLD = 3;

function isRivals(view: View, trump: Trump): boolean {
  return view.calls.some(
    ({ seat, move }) => seat !== view.seat && kindOf(move) === Kind.bid && trumpOf(move) === trump,
  );
}

function isBiddable(view: View, trump: Trump): boolean {
  const length = view.hand.filter((card) => suitOf(card) === trump).length;
  return trump === NO_TRUMP || length >= (isRivals(view, trump) ? 5 : 4);
}

function pointsIn(view: View, trump: Trump): number {
  const buried = { cards: [], countFor: view.options.discardsCountFor };
  return expectedPoints(view.hand, trump, buried) - (isRivals(view, trump) ? SHARED_SUIT : 0);
}

/** The mean score of leaving the contract to the highest bidder, who may well call this hand's Mighty or joker. */
export function scoreOfPassing({ bid, options, hand }: Pick<View, 'bid' | 'options' | 'hand'>): number {
  if (bid === null) return SILENT_PASS;
  const trump = trumpOf(bid.move);
  const contract = numberOf(bid.move);
  const unit = prospectOf(options, Math.max(USUAL_POINTS, contract + USUAL_MARGIN), trump, contract).score / 2;
  const friendChance = hand.includes(mightyFor(trump)) ? 0.95 : hand.includes(JOKER) ? 0.4 : 0.05;
  return unit * (2 * friendChance - 1);
}

/** A hand without points is kept only if it may be called as friend, or is long enough to bid. */
export function chooseThrowIn(view: View): Move {
  const { hand } = view;
  const hasMaster = hand.includes(JOKER) || hand.includes(mightyFor(NO_TRUMP));
  return hasMaster || pointsIn(view, bestTrump(hand)) >= USUAL_POINTS ? KEEP : REDEAL;
}

export function chooseRun(view: View): Move {
  return best(view.legal, (move) => {
    if (move === PASS) return RUN_THRESHOLD;
    return prospectOf(view.options, pointsIn(view, trumpOf(move)), trumpOf(move), numberOf(move)).score;
  });
}

export function chooseBid(view: View, style: Style, random: Random): Move {
  const { options, legal } = view;
  const mayPass = legal.includes(PASS);
  const error = (style.misjudgement * (random(201) - 100)) / 100;
  const prospects = new Map<Move, Prospect>();
  for (const move of legal) {
    // Only a bid that pays more, and that cannot be raised after seeing the kitty, is worth a jump.
    const mayJump = options.madeUnit === 'bidAndExtra' && !options.raiseSameTrump;
    if (move === PASS || (legal.includes(move - 1) && !mayJump)) continue;
    const trump = trumpOf(move);
    if (mayPass && !isBiddable(view, trump)) continue;
    prospects.set(move, prospectOf(options, pointsIn(view, trump) + error, trump, numberOf(move)));
  }
  const passing = scoreOfPassing(view);
  const nerve = style.nerve - (view.bid === null ? OPENING_DARING : 0);
  const sound = [...prospects].filter(([, { chance, score }]) => !mayPass || (chance >= nerve && score > passing));
  return sound.length === 0 ? PASS : best(sound, ([, { score }]) => score)[0];
}
