import type { Conflict, ProblemKey } from '$lib/core/problem';
import { lowestBidRange, type OptionName, type Options } from './options';

function conflict(key: ProblemKey, cause: OptionName, remedy: [OptionName, unknown]): Conflict {
  return { options: [cause, remedy[0]], problem: { key }, remedy };
}

/** Options under which no hand can be played, not even a record's. */
export function impossibilitiesOf(options: Options): Conflict[] {
  const found: Conflict[] = [];
  const [least, most] = lowestBidRange(options.seats);
  if (options.lowestBid < least || options.lowestBid > most) {
    found.push({
      options: ['seats', 'lowestBid'],
      problem: { key: 'problem_house_lowest_bid', values: { seats: options.seats, least, most } },
      remedy: ['lowestBid', options.lowestBid < least ? least : most],
    });
  }
  if (options.jokers === 1) return found;
  if (options.seats !== 5) found.push(conflict('problem_house_jokers_need_five', 'seats', ['jokers', 1]));
  if (options.spareKiller !== 'S3')
    found.push(conflict('problem_house_jokers_killer', 'jokers', ['spareKiller', 'S3']));
  if (options.jokerOnFirstAndLast === 'banned') {
    found.push(conflict('problem_house_jokers_banned', 'jokers', ['jokerOnFirstAndLast', 'powerless']));
  }
  return found;
}

export function conflictsOf(options: Options): Conflict[] {
  const found = impossibilitiesOf(options);
  if (options.runPoll && options.throwIn === 'never') {
    found.push(conflict('problem_house_poll_without_redeal', 'throwIn', ['runPoll', false]));
  }
  if (options.doubleNoTrump && !options.noTrump) {
    found.push(conflict('problem_house_double_without_no_trump', 'noTrump', ['doubleNoTrump', false]));
  }
  return found;
}
