import { BotWorker } from '$lib/bots/bot-worker';
import { keepPar, matchIdOf, type SetResults } from '$lib/practice/sets';
import { replay } from '$lib/records/replay';
import { shelves } from '../../app/store.svelte';
import { practiceChanged } from '../shelf.svelte';

async function findPar(worker: BotWorker, { id, deals }: SetResults, index: number): Promise<void> {
  const { practice } = shelves;
  const { seat } = deals[index];
  const dealt = await replay(deals[index]);
  if (!dealt.ok) throw new Error(dealt.problem.key);
  const { game, options, deal } = dealt.value;
  const moves = await worker.consult((coach) => coach.playSeat({ game: game.id, options, deal, seat }));
  const played = await replay({ ...deals[index], moves });
  const score = (played.ok && game.outcome(played.value.state)?.scores[seat]) || 0;
  await keepPar(practice, matchIdOf(id, index), { moves, score, helped: false }).finally(practiceChanged);
}

/** While the calling component lives, has the expert play each deal that the player has. */
export function findPars(results: () => SetResults): { failed: boolean } {
  const status = $state({ failed: false });
  const wanted = $derived(results().own.findIndex((line, index) => line !== null && results().pars[index] === null));
  const worker = new BotWorker();
  let asked: string | null = null;
  $effect(() => {
    const matchId = matchIdOf(results().id, wanted);
    if (wanted < 0 || asked === matchId) return;
    asked = matchId;
    findPar(worker, results(), wanted).catch(() => (status.failed = true));
  });
  $effect(() => () => worker.close());
  return status;
}
