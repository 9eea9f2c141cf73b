<script lang="ts">
  import { TAKE_BLIND, TAKE_OPEN } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import { cardTextIn } from '../../words';
  import type { Shown } from '../parts';

  let { live, view }: Shown = $props();
</script>

<p class="mid muted">{m.draft_help()}</p>
<div class="row">
  <button class="btn go" data-take="open" disabled={!live.myTurn} onclick={() => live.play(TAKE_OPEN)}>
    <SuitText
      text={view.offered === null ? m.draft_open_card() : m.draft_take({ card: cardTextIn(view, view.offered) })}
    />
  </button>
  <button class="btn" data-take="blind" disabled={!live.myTurn} onclick={() => live.play(TAKE_BLIND)}>
    {m.draft_take_blind()}
  </button>
</div>

<style>
  p {
    font-size: min(var(--t-small), 16px);
  }
  .btn {
    flex: 1;
    min-width: 0;
    padding-inline: var(--s2);
    font-size: min(var(--t-action), 22px);
  }
</style>
