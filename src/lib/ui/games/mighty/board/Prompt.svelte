<script lang="ts" module>
  import { OnDemand } from '$lib/ui/kit/on-demand.svelte';

  // Every refusal's words, in every language, are more than the first card should wait for.
  const problems = new OnDemand(() => import('$lib/ui/app/problems'));
</script>

<script lang="ts">
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Loaded from '$lib/ui/kit/Loaded.svelte';
  import type * as Later from './later';
  import type { Controlled } from './parts';
  import { promptInAuction } from './narration/prompt';
  import SuitText from '$lib/ui/kit/SuitText.svelte';

  let { live, view, controls, later, peeking }: Controlled & { later: typeof Later | null; peeking: boolean } =
    $props();

  const { text, urgent } = $derived(
    later?.promptInPlay({ live, view, controls }, peeking) ?? promptInAuction({ live, view }),
  );
  const refusal = $derived(
    controls.refusal ?? (live.myTurn && controls.lifted === null ? live.snapshot.refusal : null),
  );

  $effect(() => {
    if (view.declarer !== null) problems.load();
  });
</script>

<div class="prompt" data-testid="prompt">
  {#if later && controls.ways.length > 0}
    <div><later.Ways {controls} /></div>
  {:else if refusal}
    <Loaded part={problems}>
      {#snippet children({ describe })}
        <p class="tip row on-paper" role="alert">
          <Icon name="ban" size={17} /><b><SuitText text={describe(refusal)} /></b>
        </p>
      {/snippet}
    </Loaded>
  {:else if text}
    <p class={['line row', { urgent }]}>
      <SuitText {text} />{#if later && !live.isSolo}<later.Countdown deadline={live.snapshot.deadline} />{/if}
    </p>
  {/if}
</div>

<style>
  .prompt {
    position: relative;
    z-index: 8;
    height: min(1.875rem, 56px);
  }
  .prompt > * {
    position: absolute;
    bottom: 0;
    left: 50%;
    width: max-content;
    max-width: calc(100% - 16px);
    translate: -50% 0;
  }
  p {
    gap: 6px;
    min-height: 30px;
    padding: 3px 14px;
    border-radius: 15px;
    font-size: min(var(--prompt-size, 0.8125rem), 20px);
    text-align: center;
  }
  .line {
    background: var(--ink-1);
    color: var(--muted);
    pointer-events: none;
  }
  .urgent {
    background: var(--ink-2);
    box-shadow: inset 0 0 0 1px var(--gold-lo);
    color: var(--gold);
    font-weight: 700;
  }
  .tip {
    background: var(--paper);
    box-shadow: 0 4px 14px #0008;
    animation: fade-in var(--m-lift);
  }
</style>
