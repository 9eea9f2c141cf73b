import type { QuickLevel } from '$lib/bots/bot';
import { freshMemory, playAndRemember } from '$lib/bots/mighty/expert/cards/memory';
import { listPlays, listedAs } from '$lib/bots/mighty/expert/cards/policy';
import { mightyBots } from '$lib/bots/mighty/mighty-bots';
import { viewOf } from '$lib/games/mighty/view';
import { shuffled, type Random } from '../../../src/lib/core/random';
import { firstLead } from './tables';
import { Trainee, freshProgress, listedTurn, type Turn } from './trainee';

type Choice = Turn & { chosen: number };

const RATES = [0.02, 0.01, 0.004];

/** The choices that a table of bots of this level makes. */
export function choicesOf(level: QuickLevel, deals: number, random: Random): Choice[] {
  const choices: Choice[] = [];
  for (let index = 0; index < deals; index++) {
    const state = firstLead(random);
    const memory = freshMemory(state.layout);
    while (state.phase === 'tricks') {
      const move = mightyBots.choose(viewOf(state, state.toMove), level, random);
      const count = listPlays(state, memory);
      const chosen = listedAs(move, count);
      if (count > 1 && chosen >= 0) choices.push({ ...listedTurn(Math.min(1, state.place), count), chosen });
      playAndRemember(state, memory, move);
    }
  }
  return choices;
}

/** Makes these choices as likely as they can be. A twentieth are held out, and reported on. */
export function copyOf(choices: readonly Choice[], units: number, random: Random): Trainee {
  const trainee = new Trainee(freshProgress(units, random));
  const heldOut = choices.slice(0, choices.length / 20);
  for (const rate of RATES) {
    trainee.rate = rate;
    for (const choice of shuffled(choices.slice(heldOut.length), random)) {
      trainee.climb(
        choice,
        trainee.chancesOf(choice).map((chance, play) => Number(play === choice.chosen) - chance),
      );
    }
  }
  const agreed = heldOut.filter((choice) => {
    const chances = trainee.chancesOf(choice);
    return chances[choice.chosen] === Math.max(...chances);
  });
  console.log(
    `A copy of ${units} units agrees in ${((100 * agreed.length) / heldOut.length).toFixed(1)}% of held-out choices.`,
  );
  return trainee;
}
