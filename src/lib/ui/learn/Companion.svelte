<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { BotWorker } from '$lib/bots/bot-worker';
  import type { BaseView, Move } from '$lib/games/game';
  import { m } from '$lib/paraglide/messages';
  import { profile } from '../app/profile.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { OnDemand } from '../kit/on-demand.svelte';
  import type { LiveTable } from '../table/live-table.svelte';
  import CoachBar from './CoachBar.svelte';
  import Pointer from './Pointer.svelte';
  import { suggest } from './suggest';
  import { loadTeaching } from './courses';

  /** The coach at a real table: suggests each move and says what is going on, but stops nothing. */
  let { live }: { live: LiveTable } = $props();

  const game = untrack(() => live.snapshot.game);
  const loading = new OnDemand(() => loadTeaching(game));
  const worker = new BotWorker();
  onDestroy(() => worker.close());

  const teaching = $derived(loading.module);
  const view = $derived(live.snapshot.view);
  const asked = $derived(live.myTurn ? view : null);
  let suggestion: { view: BaseView; moves: Move[] } | null = $state.raw(null);
  const moves = $derived.by(() => (asked && suggestion?.view === asked ? suggestion.moves : null));
  const nameOf = (seat: number): string => live.nameOf(seat);
  const text = $derived.by(() => {
    if (!teaching || !view) return '';
    return moves ? teaching.advice(view, moves, nameOf) : teaching.commentary(view, nameOf);
  });

  $effect(() => {
    const seen = asked;
    if (!seen || !teaching) return;
    untrack(() => live.table.noteAid('hint'));
    suggest(game, teaching, seen, (view) => worker.choose({ game, level: 'club', view })).then(
      (found) => (suggestion = { view: seen, moves: found }),
      // The game goes on without advice.
      () => {},
    );
  });
</script>

<CoachBar {text}>
  <IconButton icon="close" label={m.learn_dismiss_coach()} onclick={() => profile.choose('coached', null)} />
</CoachBar>
<Pointer find={() => (teaching && view && moves ? teaching.nextTap(view, moves) : null)} />
