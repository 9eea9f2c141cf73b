import { expect, type Page } from '@playwright/test';
import { pick, seededRandom } from '../../../src/lib/core/random';
import { mighty } from '../../../src/lib/games/mighty/mighty';
import { KEEP, Kind, PASS, kindOf, numberOf } from '../../../src/lib/games/mighty/moves';
import type { State } from '../../../src/lib/games/mighty/state';
import { makeRecord } from '../../../src/lib/records/record';
import { makeLinkCode } from '../../../src/lib/records/shared-game';
import { button, openAddress } from './app';

export interface Position {
  record: { moves: string[] };
  state: State;
}

/** Each seat bids a little or passes, and anything else is by lot. */
function plausibleMoves(state: State) {
  const legal = mighty.legalMoves(state);
  if (state.phase === 'throwIn') return [KEEP];
  if (state.phase !== 'auction') return legal;
  const bids = legal.filter((move) => kindOf(move) === Kind.bid && numberOf(move) <= state.options.lowestBid + 2);
  return legal.includes(PASS) ? [PASS, PASS, PASS, ...bids.slice(0, 3)] : bids;
}

/** The first position under these rules that passes the test, in hands played from a fixed seed. */
export function positionWhere(rules: object, isWanted: (state: State) => boolean): Position {
  const parsed = mighty.parseOptions(rules);
  if (!parsed.ok) throw new Error(parsed.problem.key);
  const options = parsed.value;
  const random = seededRandom(1);
  for (let hand = 0; hand < 5000; hand++) {
    const deal = mighty.deal(options, [], random(options.seats), random);
    const state = mighty.start(options, deal);
    const moves: string[] = [];
    while (!isWanted(state) && !mighty.outcome(state)) {
      const move = pick(plausibleMoves(state), random);
      moves.push(mighty.writeMove(state, state.toMove, move));
      mighty.apply(state, state.toMove, move);
    }
    if (isWanted(state)) return { record: makeRecord(mighty, options, deal, moves), state };
  }
  throw new Error('No hand reached the position.');
}

export const standardAt = (seats: number, changes: object = {}) => ({ preset: 'standard', seats, ...changes });

/** The seat to move is the last to play to the sixth trick, and several seats have won something. */
export const isMidHand = ({ phase, trick, place, layout, points }: State) =>
  phase === 'tricks' &&
  trick === 5 &&
  place === layout.players - 1 &&
  points.filter(Boolean).length >= Math.min(4, layout.players);

/** Shows the position in a replay, from this seat. That of a finished hand is its result. */
export async function watchPosition(page: Page, { record }: Pick<Position, 'record'>, seat: number) {
  await openAddress(page, `./#/replay/${makeLinkCode({ ...record, seat })}`);
  await page.getByRole('slider').waitFor();
  await page.keyboard.press('End');
}

/** Plays on from the position against bots, by default in the seat to move. */
export async function sitAt(
  page: Page,
  position: Pick<Position, 'record'> & Partial<Position>,
  seat = position.state?.toMove ?? 0,
) {
  await watchPosition(page, position, seat);
  await button(page, 'Play from here').click();
  await expect(page.getByTestId('replay')).toHaveCount(0);
  await page.getByTestId('prompt').waitFor();
}
