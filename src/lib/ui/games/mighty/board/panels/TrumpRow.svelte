<script lang="ts">
  import { NO_TRUMP, type Trump } from '$lib/games/mighty/cards';
  import { trumpsUnder, type Options } from '$lib/games/mighty/options';
  import { m } from '$lib/paraglide/messages';
  import SuitIcon from '$lib/ui/kit/SuitIcon.svelte';
  import { trumpName } from '../../words';

  interface Props {
    options: Options;
    picked: Trump;
    onpick: (trump: Trump) => void;
    /** The number to show beside each trump. */
    numberFor?: (trump: Trump) => number;
  }
  let { options, picked, onpick, numberFor }: Props = $props();
</script>

<div class="row" role="group" aria-label={m.trump()}>
  {#each trumpsUnder(options) as trump (trump)}
    {const number = $derived(numberFor?.(trump))}
    <button
      class={['opt num', { alone: !number }]}
      aria-pressed={trump === picked}
      aria-label={[trumpName(trump), number].join(' ').trim()}
      onclick={() => onpick(trump)}
    >
      {#if trump === NO_TRUMP}<span class="word">{m.no_trump_short()}</span>{:else}<SuitIcon
          suit={trump}
        />{/if}{number}
    </button>
  {/each}
</div>

<style>
  .opt {
    gap: 1px;
    font-size: min(1.125rem, 22px);
    white-space: nowrap;
  }
  .alone {
    font-size: 1.625rem;
  }
  .word {
    font-size: 0.68em;
  }
</style>
