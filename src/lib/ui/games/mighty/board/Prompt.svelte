<script lang="ts" module>
  import { OnDemand } from '$lib/ui/kit/on-demand.svelte';

  // Every refusal's words, in every language, are more than the first card should wait for.
  const problems = new OnDemand(() => import('$lib/ui/app/problems'));
</script>

<script lang="ts">
  import type { MightyTypes } from '$lib/games/mighty/mighty';
  import { Kind, argumentOf, kindOf } from '$lib/games/mighty/moves';
  import type { View } from '$lib/games/mighty/view';
  import { m } from '$lib/paraglide/messages';
  import Icon from '$lib/ui/kit/Icon.svelte';
  import Loaded from '$lib/ui/kit/Loaded.svelte';
  import Countdown from '$lib/ui/table/Countdown.svelte';
  import type { LiveTable } from '$lib/ui/table/live-table.svelte';
  import type { Controls } from './controls.svelte';
  import { promptFor } from './prompt';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import SuitText from '$lib/ui/kit/SuitText.svelte';

  let {
    live,
    view,
    controls,
    peeking,
  }: { live: LiveTable<MightyTypes>; view: View; controls: Controls; peeking: boolean } = $props();

  const { text, urgent } = $derived(promptFor(live, view, controls, peeking));
  const refusal = $derived(
    controls.refusal ?? (live.myTurn && controls.lifted === null ? live.snapshot.refusal : null),
  );

  $effect(() => {
    if (view.declarer !== null) problems.load();
  });
</script>

<div class="prompt" data-testid="prompt">
  {#if controls.ways.length > 0}
    <div class="ways panel col" role="group" aria-label={m.your_choices()}>
      <b class="mid">{kindOf(controls.ways[0]) === Kind.leadJoker ? m.name_a_suit() : m.call_the_joker()}</b>
      <div class="row">
        {#each controls.ways as move, index (move)}
          <button
            class="opt"
            onclick={() => controls.playWay(move)}
            {@attach (button) => (index === 0 ? button.focus() : undefined)}
          >
            {#if kindOf(move) === Kind.leadJoker}<span class="suit">
                <SuitIcon suit={argumentOf(move)} />
              </span>{:else}{kindOf(move) === Kind.callJoker ? m.joker_call() : m.just_lead()}{/if}
          </button>
        {/each}
      </div>
    </div>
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
      <SuitText {text} />{#if !live.isSolo}<Countdown deadline={live.snapshot.deadline} />{/if}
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
  .prompt > .ways {
    width: 290px;
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 6px 18px #000a;
    animation: fade-in var(--m-lift);
  }
  .suit {
    font-size: 1.625rem;
    line-height: 1;
  }
</style>
