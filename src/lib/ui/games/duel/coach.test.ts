import { expect, it } from 'vitest';
import { Scene } from '../../../../../tests/suites/duel-scene';
import { duel } from '$lib/games/duel/duel';
import { coach } from './coach';

const FUSING = { hand: 'confluence riddle-sphinx cloud-courser', extra: 'twin-star-drake' };
const BEGUN = ['play confluence', 'choose twin-star-drake'];

it.each([
  [{ hand: 'riddle-sphinx' }, ['play riddle-sphinx'], 'Riddle Sphinx · Special summon', /not your one laying/],
  [{ monsters: 'shy-clam' }, ['play shy-clam'], 'Shy Clam · Use its effect', /^Once a turn/],
  [{ hand: 'sky-reader' }, ['summon sky-reader'], 'Sky Reader · Summon in attack', /^When this is summoned/],
  [FUSING, BEGUN, 'Twin Star Drake · Fusion summon', /^It has \d+ ATK\. Materials/],
  [FUSING, [...BEGUN, 'choose riddle-sphinx'], 'Riddle Sphinx · Use as material', /for Twin Star Drake/],
  [FUSING, [...BEGUN, 'choose cloud-courser'], 'Cloud Courser · Use as material', /goes to the graveyard/],
  [{ hand: 'fair-trade sky-reader' }, ['play fair-trade', 'choose sky-reader'], 'Sky Reader · Discard', /^$/],
])('with %j, names the last of %j as "%s" and says why', (own, moves, name, reason) => {
  const scene = new Scene(own, { monsters: 'kiln-newt' }).make(...moves.slice(0, -1));
  const [view, move] = [duel.view(scene.state, 0), scene.move(moves.at(-1)!)];
  expect(coach.choiceName(view, [move], String)).toBe(name);
  expect(coach.reason(view, move) ?? '').toMatch(reason);
});
