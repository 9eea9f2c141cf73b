import * as v from 'valibot';
import { expect, it } from 'vitest';
import type { PlayedHand } from '$lib/records/played-hand';
import { edited, mergeProfiles } from '$lib/storage/profile-fields';
import { newProfile, type Profile } from '$lib/storage/profiles';
import { bestOf, isOver, isUnderWay, lossesOf, newRun, outcomeOf, runSchema, winsOf } from './run';
import { withDuelBegun, withOutcome, withPick, type RunOutcome } from './run';

const after = (...outcomes: RunOutcome[]) =>
  outcomes.reduce((run, outcome, duel) => withOutcome(run, duel, outcome), newRun('a1'));

it('reads a run as it was first stored', () => {
  const stored = {
    id: '0f3a9c',
    picks: ['hive-empress', 'hush'],
    deck: null,
    outcomes: ['won', 'helped', 'drawn', 'lost', 'abandoned'],
    begun: 6,
    isGivenUp: false,
  };
  expect(v.parse(runSchema, stored)).toEqual(stored);
});

it('takes a pick and an outcome once, whoever brings it again', () => {
  expect(withPick(withPick(newRun('a1'), 0, 'hush'), 0, 'razorfin').picks).toEqual(['hush']);
  const lost = after('lost');
  expect(withOutcome(lost, 0, 'won')).toEqual(lost);
  expect(isUnderWay(withDuelBegun(lost, 0))).toBe(false);
  expect(isUnderWay(withDuelBegun(lost, 1))).toBe(true);
});

it('ends at the third loss, counting an abandoned duel and neither a draw nor a win with help', () => {
  const run = after('won', 'lost', 'helped', 'drawn', 'abandoned');
  expect([winsOf(run), lossesOf(run), isOver(run)]).toEqual([1, 2, false]);
  const over = withOutcome(run, 5, 'lost');
  expect(isOver(over)).toBe(true);
  expect(withOutcome(over, 6, 'won')).toEqual(over);
});

it.each([
  [[1, 0], [], 'won'],
  [[1, 0], ['undo'], 'helped'],
  [[0, 1], ['hint'], 'lost'],
  [[0, 0], [], 'drawn'],
])('reads the scores %j with the help %j as %s', (scores, aids, outcome) => {
  expect(outcomeOf({ scores, aids, ownSeats: [0] } as PlayedHand)).toBe(outcome);
});

it('keeps the better of two best runs, and takes no loss back from an older backup', () => {
  const withDraft = (draft: object, time: number) =>
    edited(
      newProfile('p', 'fox'),
      (was): Profile => ({ ...was, settings: { ...was.settings, choices: { draft } } }),
      time,
    );
  const [good, poor] = [after('won', 'won'), after('won')].map((run) => bestOf(null, run));
  expect([bestOf(good, after('won')), bestOf(null, after('lost'))]).toEqual([good, null]);
  const older = withDraft({ run: after('won'), best: good }, 1);
  const newer = withDraft({ run: after('won', 'lost'), best: poor }, 2);
  for (const merged of [mergeProfiles(older, newer), mergeProfiles(newer, older)])
    expect(merged.settings.choices.draft).toEqual({ run: after('won', 'lost'), best: good });
});
