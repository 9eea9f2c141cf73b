<script lang="ts">
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import { MOST_LOSSES, isUnderWay, lossesOf, winsOf, type Run, type RunOutcome } from './run';

  let { run }: { run: Run } = $props();
  const REMARKS: Partial<Record<RunOutcome, () => string>> = {
    helped: m.draft_was_helped,
    drawn: m.draft_was_drawn,
    abandoned: m.draft_was_abandoned,
  };

  const last = $derived(run.outcomes.at(-1));
  const losses = $derived(lossesOf(run));
</script>

<p class="row between" data-testid="standing">
  <b class="row gold"><Icon name="crown" />{m.draft_wins({ count: winsOf(run) })}</b>
  <span class="row losses">
    <small>{m.draft_losses({ losses, most: MOST_LOSSES })}</small>
    {#each { length: MOST_LOSSES }, at (at)}
      <i class={{ lost: at < losses }}>
        {#if at < losses}<Icon name="close" size={14} />{/if}
      </i>
    {/each}
  </span>
</p>
{#if last && REMARKS[last] && !isUnderWay(run)}<small role="status">{REMARKS[last]()}</small>{/if}

<style>
  p {
    flex-wrap: wrap;
  }
  b {
    font-size: 1.25rem;
  }
  .losses {
    gap: var(--s1);
  }
  i {
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.5px var(--muted);
  }
  .lost {
    background: var(--bad);
    box-shadow: none;
    color: var(--on-light);
  }
</style>
