<script lang="ts">
  import { untrack } from 'svelte';
  import { m } from '$lib/paraglide/messages';
  import { describe } from '../app/problems';
  import Icon from '../kit/Icon.svelte';
  import type { LivePairing } from './live-pairing.svelte';
  import OwnCode from './OwnCode.svelte';
  import Viewfinder from './Viewfinder.svelte';

  /** Both sides of a pairing. A phone in a room shows the first code, and a phone at home scans it. */
  let { pairing, inRoom }: { pairing: LivePairing; inRoom: boolean } = $props();

  const { step, code, problem } = $derived(pairing.state);
  const isStuck = $derived(problem?.key === 'problem_pair_no_network');

  $effect(() => {
    untrack(() => void pairing.start());
    return () => pairing.close();
  });

  function paste({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.value.trim() === '' || !pairing.paste(field.value)) return;
    field.value = '';
    // The keyboard would cover the code that the friend is to scan.
    field.blur();
  }
</script>

{#snippet heading(number: number, text: string)}
  <p class="row step"><b class="num">{number}</b><span class="grow">{text}</span></p>
{/snippet}

{#if step === 'linking' || step === 'paired'}
  <p class="linking mid" role="status">{m.pair_linking()}</p>
{:else if problem?.key === 'problem_pair_relay_only'}
  <p class="row problem" role="alert"><Icon name="warning" /><span class="grow">{describe(problem)}</span></p>
{:else}
  {#if step === 'answering'}
    {@render heading(2, m.pair_show_answer())}
    <OwnCode {code} large />
  {:else if inRoom}
    {@render heading(1, m.pair_show_offer())}
    {#if !isStuck}<OwnCode {code} large={false} />{/if}
    <div class="row beside">{@render heading(2, m.pair_scan_answer())}<Viewfinder {pairing} tall={false} /></div>
  {:else}
    {@render heading(1, m.pair_scan_offer())}
    <Viewfinder {pairing} tall />
  {/if}
  <input
    class="field"
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    aria-label={m.pair_field()}
    aria-invalid={problem !== null}
    placeholder={m.pair_paste()}
    oninput={paste}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#if problem}
    {#key problem}
      <p class="row problem" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
        <Icon name="warning" /><span class="grow">{describe(problem)}</span>
      </p>
    {/key}
  {/if}
  {#if step === 'answering' || isStuck}
    <button class="btn" onclick={() => pairing.start()}>{m.pair_start_again()}</button>
  {/if}
{/if}

<style>
  .step b {
    display: grid;
    flex: none;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-light);
  }
  .beside {
    flex-wrap: wrap;
  }
  .beside .step {
    flex: 1;
  }
  .field {
    flex: none;
  }
  .problem {
    padding: 10px var(--s3);
    scroll-margin: var(--s4);
    border-radius: 12px;
    box-shadow: inset 0 0 0 1.5px var(--bad);
  }
  .problem :global(svg) {
    color: var(--bad);
  }
  .linking {
    padding-block: 18dvh;
    font-size: var(--t-action);
  }
</style>
