import { expect, it } from 'vitest';
import { compare } from '$lib/bots/coaching';
import { replay, type Replay } from '$lib/records/replay';
import DRILLS from '../ui/games/mighty/coach/drills.json';
import { readChoice } from './kept-review';

// After a change to the expert, `npm run drills` makes the set anew.
it.each(DRILLS)(
  'in a generated drill of $skill, $best clearly beats $worse on a phone’s own samples',
  async ({ record, best, worse }) => {
    const played = ((await replay(record)) as { value: Replay }).value;
    const { game, state, moves } = played;
    const seat = game.toMove(state);
    const [better, other] = [best, worse].map((texts) => readChoice(played, moves.length, seat, texts)!);
    const request = { game: game.id, view: game.view(state, seat), seed: moves.length };
    expect(await compare({ ...request, choices: [better, other] })).toMatchObject({ isClear: true });
  },
);
