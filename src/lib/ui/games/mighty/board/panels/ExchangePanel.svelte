<script lang="ts">
  import { layoutOf } from '$lib/games/mighty/layout';
  import { contractRange } from '$lib/games/mighty/phases/exchange';
  import { contract, discard } from '$lib/games/mighty/moves';
  import { m } from '$lib/paraglide/messages';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import type { Controlled } from '../parts';
  import SuitText from '$lib/ui/kit/SuitText.svelte';
  import TrumpRow from './TrumpRow.svelte';
  import { bidLabel } from '../../words';

  let { live, view, controls, bid }: Controlled & { bid: number } = $props();

  let wanted = $state(0);
  const trump = $derived(controls.trumpIn(view));
  const [least, most] = $derived(contractRange(view.options, bid, trump));
  const number = $derived(Math.min(most, Math.max(least, wanted)));
  const picks = $derived(controls.discardsIn(view));
  const missing = $derived(layoutOf(view.options).kitty - view.discardCount - picks.length);
  const label = $derived(bidLabel(contract(trump, number)));
</script>

<div class="row between heading">
  <span class="label">{m.final_contract()}</span><small>
    {m.new_trump_costs({ cost: view.options.trumpChangeCost })}
  </small>
</div>
<TrumpRow
  options={view.options}
  picked={trump}
  onpick={(picked) => {
    controls.pickedTrump = picked;
    wanted = 0;
  }}
  numberFor={(offered) => (offered === trump ? number : contractRange(view.options, bid, offered)[0])}
/>
<div class="row">
  {#if most > least}
    <IconButton
      fill
      icon="minus"
      label={m.lower_contract()}
      disabled={number === least}
      onclick={() => (wanted = number - 1)}
    />
    <IconButton
      fill
      icon="plus"
      label={m.raise_contract()}
      disabled={number === most}
      onclick={() => (wanted = number + 1)}
    />
  {/if}
  <button
    class="btn go grow"
    disabled={missing > 0 || !live.myTurn}
    onclick={() => live.play(...picks.map(discard), contract(trump, number))}
  >
    <SuitText
      text={missing > 0
        ? m.pick_discards({ count: missing })
        : picks.length > 0
          ? m.discard_button({ bid: label })
          : m.contract_button({ bid: label })}
    />
  </button>
</div>

<style>
  .btn {
    padding-inline: var(--s2);
  }
  @media (max-height: 640px) {
    .heading {
      display: none;
    }
  }
</style>
