import { NOBODY, type Game, type Seat } from '$lib/games/game';
import { m } from '$lib/paraglide/messages';
import { hasPlayed, scorePlayed } from '$lib/records/outcome';
import { replay } from '$lib/records/replay';
import { answerRecords, type Answer } from './answer-records';
import { parseFileCommand } from './usage';

interface Step {
  seat: Seat;
  legal: string[];
}

function stepOf(game: Game, state: unknown): Step {
  const seat = game.toMove(state);
  return { seat, legal: game.legalMoves(state).map((move) => game.writeMove(state, seat, move)) };
}

async function checkPlayed(record: unknown, line: number, traced: object): Promise<Answer> {
  const outcome = await scorePlayed(record);
  if (!outcome.ok) return outcome;
  const { scores } = outcome.value;
  return {
    ok: true,
    json: { ok: true, over: true, scores, ...traced },
    text: m.cli_line({ line, text: `${m.cli_over()}; scores: ${scores.join(' ')}` }),
  };
}

async function checkRecord(record: unknown, line: number, trace: boolean): Promise<Answer> {
  const steps: Step[] = [];
  const traced = trace ? { steps } : {};
  const replayed = await replay(record, trace ? (game, state) => steps.push(stepOf(game, state)) : undefined);
  if (!replayed.ok && replayed.at !== undefined) return { ...replayed, json: traced };
  // Beside a whole deal, `played` is one more unknown field.
  if (!replayed.ok) return hasPlayed(record) ? checkPlayed(record, line, traced) : replayed;

  const { game, state } = replayed.value;
  const { seat, legal } = stepOf(game, state);
  const report = game.report(state);
  const over = seat === NOBODY;
  const facts = Object.entries(report).map(([name, value]) => `${name}: ${[value].flat().map(String).join(' ')}`);
  const status = !over
    ? m.cli_to_move({ seat, legal: legal.join(', ') })
    : game.outcome(state)?.played
      ? m.cli_over()
      : m.cli_thrown_in();
  const lines = steps.map((step) => `  ${m.cli_to_move({ seat: step.seat, legal: step.legal.join(', ') })}`);
  return {
    ok: true,
    json: { ok: true, over, ...(over ? {} : { toMove: seat, legal }), ...report, ...traced },
    text: [m.cli_line({ line, text: [status, ...facts].join('; ') }), ...lines].join('\n'),
  };
}

export function check(args: string[]): Promise<number> {
  const { file, flags } = parseFileCommand(args, { json: { type: 'boolean' }, trace: { type: 'boolean' } });
  return answerRecords(file, flags.json ?? false, (record, line) => checkRecord(record, line, flags.trace ?? false));
}
