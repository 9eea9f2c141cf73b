import * as v from 'valibot';
import { costsBySkill, review, totalCost } from '$lib/analysis/review';
import { judge } from '$lib/bots/coaching';
import type { Seat } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import { keptVerdicts, type KeptVerdict } from '$lib/practice/kept-review';
import { replay } from '$lib/records/replay';
import { answerRecords, type Answer } from './answer-records';
import { MOST_WORK, parseFileCommand, parseWholeNumber } from './usage';

const rounded = (value: number): number => Math.round(value * 100) / 100;

function lineOf({ step, played, other, mark, cost, contrast }: KeptVerdict): string {
  const facts = { number: step + 1, played: played.join(', '), other: other.join(', ') };
  if (mark === 'praise') return m.cli_review_praise({ ...facts, gain: rounded(contrast.gain) });
  return m.cli_review_mistake({ ...facts, cost: rounded(cost) });
}

async function reviewOf(record: unknown, asked: Seat | undefined, work?: number): Promise<Answer> {
  const replayed = await replay(record);
  if (!replayed.ok) return replayed;
  const { game, options } = replayed.value;
  const seat = asked ?? (v.is(v.object({ seat: v.number() }), record) ? record.seat : undefined);
  const last = game.seats(options) - 1;
  if (seat === undefined || !Number.isInteger(seat) || seat < 0 || seat > last) {
    return { ok: false, problem: { key: 'problem_cli_which_seat', values: { last } } };
  }
  const verdicts = await review(replayed.value, seat, (request) => judge({ ...request, work }));
  const kept = keptVerdicts(replayed.value, verdicts);
  const cost = rounded(totalCost(verdicts));
  const skills = Object.entries(costsBySkill(verdicts)).map(([skill, lost]) => [skill, rounded(lost)]);
  const decisions = kept.map(({ step, skill, played, other, mark, cost }) => ({
    at: step,
    skill,
    played,
    best: mark === 'praise' ? played : other,
    mark,
    cost: rounded(cost),
  }));
  const lines = kept.filter(({ mark }) => mark !== 'fine').map((verdict) => `  ${lineOf(verdict)}`);
  return {
    ok: true,
    json: { ok: true, seat, cost, skills: Object.fromEntries(skills), decisions },
    text: [m.cli_review_total({ seat, cost, count: verdicts.length }), ...lines].join('\n'),
  };
}

export function reviewGames(args: string[]): Promise<number> {
  const { file, flags } = parseFileCommand(args, {
    json: { type: 'boolean' },
    seat: { type: 'string' },
    work: { type: 'string' },
  });
  const seat = flags.seat === undefined ? undefined : parseWholeNumber('--seat', flags.seat, 0);
  const work = flags.work === undefined ? undefined : parseWholeNumber('--work', flags.work, 1, MOST_WORK);
  return answerRecords(file, flags.json ?? false, (record) => reviewOf(record, seat, work));
}
