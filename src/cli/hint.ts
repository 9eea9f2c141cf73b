import { randomInt } from 'node:crypto';
import { answer } from '$lib/bots/answer';
import { BOT_LEVELS, type BotLevel } from '$lib/bots/bot';
import { NOBODY } from '$lib/games/game';
import { excerpt } from '$lib/core/problem';
import { seededRandom } from '$lib/core/random';
import { m } from '$lib/paraglide/messages';
import { replay } from '$lib/records/replay';
import { answerRecords, type Answer } from './answer-records';
import { MOST_WORK, UsageError, parseFileCommand, parseWholeNumber } from './usage';

function parseLevel(text: string): BotLevel {
  const level = BOT_LEVELS.find((name) => name === text.trim().toLowerCase());
  if (!level) throw new UsageError(m.cli_bad_level({ level: excerpt(text), known: BOT_LEVELS.join(', ') }));
  return level;
}

async function hintFor(record: unknown, level: BotLevel, seed: number, work?: number): Promise<Answer> {
  const replayed = await replay(record);
  if (!replayed.ok) return replayed;
  const { game, state } = replayed.value;
  const seat = game.toMove(state);
  if (seat === NOBODY) return { ok: false, problem: { key: 'problem_cli_game_over' } };
  const request = { game: game.id, level, view: game.view(state, seat) };
  const move = game.writeMove(state, seat, await answer(request, seededRandom(seed), work));
  return { ok: true, json: { move }, text: move };
}

export function hint(args: string[]): Promise<number> {
  const { file, flags } = parseFileCommand(args, {
    json: { type: 'boolean' },
    level: { type: 'string' },
    seed: { type: 'string' },
    work: { type: 'string' },
  });
  const level = parseLevel(flags.level ?? 'club');
  const seed = flags.seed === undefined ? randomInt(2 ** 32) : parseWholeNumber('--seed', flags.seed, 0);
  const work = flags.work === undefined ? undefined : parseWholeNumber('--work', flags.work, 1, MOST_WORK);
  return answerRecords(file, flags.json ?? false, (record) => hintFor(record, level, seed, work));
}
