import type { QuickLevel } from '$lib/bots/bot';
import { duelBots } from '$lib/bots/duel/duel-bots';
import { bestOf } from '$lib/bots/duel/policy';
import { duel } from '$lib/games/duel/duel';
import { ATTACK, HAND, NONE, PLAY, SET, SUMMON } from '$lib/games/duel/moves';
import { aimOf, placeOf, slotAt, slotsOf, verbOf, zoneAt } from '$lib/games/duel/moves';
import type { DuelOptions } from '$lib/games/duel/options';
import { cardIn } from '$lib/games/duel/pool';
import type { DuelDeal } from '$lib/games/duel/state';
import type { DuelView } from '$lib/games/duel/view';
import type { Move } from '$lib/games/game';
import { seededRandom, type Random } from '../../src/lib/core/random';

export type Duelist = (view: DuelView, random: Random) => Move;

export interface Entrant {
  play: Duelist;
  deck: readonly string[];
}

export const bot =
  (level: QuickLevel): Duelist =>
  (view, random) =>
    duelBots.choose(view, level, random);

/** Lays the strongest monster, and attacks when that wins or the target is face down. */
export const greedy: Duelist = (view) => {
  const seat = view.toMove ?? 0;
  const [own, foe] = [view.sides[seat].monsters, view.sides[1 - seat].monsters];
  const atkAt = (slot: number): number => own[slot]?.face?.atk ?? 0;
  const atkInHand = (move: Move): number => {
    const card = cardIn(view, view.hand[slotAt(placeOf(move))]);
    return card.type === 'monster' ? card.atk : 0;
  };
  if (view.question === 'discard') return bestOf(view.legal, (move) => -atkInHand(move));

  const given = (move: Move): number[] => slotsOf(move).map(atkAt);
  const lays = view.legal.filter((move) => verbOf(move) === SUMMON && atkInHand(move) > Math.max(-1, ...given(move)));
  if (lays.length > 0) return bestOf(lays, (move) => 10 * atkInHand(move) - given(move).reduce((a, b) => a + b, 0));

  const resistance = (move: Move): number => {
    const target = aimOf(move) === NONE ? null : foe[aimOf(move)];
    return target?.face?.[target.stance === 'attack' ? 'atk' : 'def'] ?? 0;
  };
  const strength = (move: Move): number => atkAt(slotAt(placeOf(move)));
  const wins = view.legal.filter((move) => verbOf(move) === ATTACK && strength(move) > resistance(move));
  if (wins.length > 0) return bestOf(wins, (move) => 10 * resistance(move) - strength(move));
  return duel.timeoutMove(view) ?? view.legal[0];
};

/** `club`, but it never plays or sets a spell or a trap. */
export const clubWithoutSpells: Duelist = (view, random) => {
  const setsSpell = (move: Move): boolean =>
    verbOf(move) === SET &&
    zoneAt(placeOf(move)) === HAND &&
    cardIn(view, view.hand[slotAt(placeOf(move))]).type !== 'monster';
  const legal = view.legal.filter((move) => verbOf(move) !== PLAY && !setsSpell(move));
  return duelBots.choose({ ...view, legal }, 'club', random);
};

/** Seat 0's score in one duel: 1 for a win and ½ for a draw. */
function playDuel(
  options: DuelOptions,
  players: Duelist[],
  dealWith: (random: Random) => DuelDeal,
  seed: number,
): number {
  const random = seededRandom(seed);
  const state = duel.start(options, dealWith(random));
  while (!state.result) {
    const seat = state.toMove;
    duel.apply(state, seat, players[seat](duel.view(state, seat), random));
  }
  return state.result.winner === null ? 0.5 : 1 - state.result.winner;
}

/** One's mean score on one shuffle, with each entrant starting once. */
export function playPair(
  options: DuelOptions,
  one: Entrant,
  other: Entrant,
  seed: number,
  alter = (deal: DuelDeal): DuelDeal => deal,
): number {
  const decks = [[...one.deck], [...other.deck]];
  const score = (first: number): number =>
    playDuel(
      options,
      [one.play, other.play],
      (random) => alter({ ...duel.deal(options, decks, 0, random), first }),
      seed,
    );
  return (score(0) + score(1)) / 2;
}

/** One's mean score on one shuffle of two decks, with decks and seats swapped: four duels. */
export function playSwapped(
  options: DuelOptions,
  one: Duelist,
  other: Duelist,
  decks: string[][],
  seed: number,
): number {
  const seated = (first: Duelist, second: Duelist): number =>
    playPair(options, { play: first, deck: decks[0] }, { play: second, deck: decks[1] }, seed);
  return (seated(one, other) + 1 - seated(other, one)) / 2;
}
