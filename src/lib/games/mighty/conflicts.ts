import type { Conflict } from '$lib/core/problem';
import type { Options } from './options';

export function conflictsOf(options: Options): Conflict[] {
  const conflicts: Conflict[] = [];
  if (options.runPoll && options.throwIn === 'never') {
    conflicts.push({
      options: ['throwIn', 'runPoll'],
      problem: { key: 'problem_house_poll_without_redeal' },
      remedy: ['runPoll', false],
    });
  }
  if (options.doubleNoTrump && !options.noTrump) {
    conflicts.push({
      options: ['noTrump', 'doubleNoTrump'],
      problem: { key: 'problem_house_double_without_no_trump' },
      remedy: ['doubleNoTrump', false],
    });
  }
  return conflicts;
}
